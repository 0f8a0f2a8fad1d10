name: Tilewright
description: Checks a repository's levels, and proves that each can be won
branding: {icon: map, color: green}

inputs:
  paths:
    description: The files and folders to look at, one a line
    default: .
  solve:
    description: Whether a level that cannot be won fails the job too
    default: "true"
  budget:
    description: How many seconds to search each level
    default: "10"
  in-game:
    description: Whether to run the repository's own Arcade game on each level. Arcade must be installed by then
    default: "false"
  python:
    description: The Python to run that game with, if not that of the project's command
    default: ""

runs:
  using: composite
  steps:
    - name: Build the command line
      shell: bash
      run: |
        "$GITHUB_ACTION_PATH/scripts/build-command-line" >>"$GITHUB_PATH"
    - name: Check and solve
      shell: bash
      env:
        PATHS: ${{ inputs.paths }}
        SOLVE: ${{ inputs.solve }}
        BUDGET: ${{ inputs.budget }}
        IN_GAME: ${{ inputs.in-game }}
        PYTHON: ${{ inputs.python }}
      run: |
        mapfile -t paths < <(grep . <<<"$PATHS")
        game=()
        [[ $IN_GAME != true ]] || game=(--in-game ${PYTHON:+--python "$PYTHON"})
        status=0
        tilewright check --format github "${game[@]}" -- "${paths[@]}" || status=$?
        if [[ $SOLVE == true ]]; then
          # Status 3 says only that a level is undecided, which is no failure.
          tilewright solve --format github --budget "$BUDGET" "${game[@]}" -- "${paths[@]}" || [[ $? == 3 ]] || status=1
        fi
        exit "$status"
