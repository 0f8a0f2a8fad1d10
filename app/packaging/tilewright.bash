# Bash completion for tilewright. It does not need the bash-completion package.
# shellcheck shell=bash

_tilewright()
{
    local commands='play share check fix convert replay solve init measure'
    local codes='
        ambiguous-game bad-cell bad-code bad-gate bad-header bad-option bad-project bad-score bad-size bad-switch
        bad-texture coin-behind-exit conflicting-arrows duplicate-code encoding exceeds-original game-rejects header-style
        idle-arrows leading-blank-line missing-end missing-level missing-separator misspelt-key moving-ground
        multiple-starts next-map-case next-map-not-found no-dots no-exit no-start not-a-map not-enclosed ragged-row
        row-count row-too-long slime-not-on-grass slime-on-platform text-after-end texture-not-found
        tile-count too-large trailing-space unknown-action unknown-tile unreachable-dot unreachable-tile
        unsupported-tile unwired-switch'
    local current=${2-} previous=${3-} command='' options='' first=1 i
    COMPREPLY=()

    # --basic and --project may come before the command.
    while ((first < COMP_CWORD)); do
        case ${COMP_WORDS[first]} in
        --basic) ((first += 1)) ;;
        --project)
            [[ ${COMP_WORDS[first + 1]-} == = ]] && ((first += 1))
            ((first += 2))
            ;;
        *)
            command=${COMP_WORDS[first]}
            break
            ;;
        esac
    done

    # With no reply, "-o default" completes file names, which is all that can follow "--".
    for ((i = 1; i < COMP_CWORD; i++)); do
        [[ ${COMP_WORDS[i]} == -- ]] && return 0
    done

    # Bash splits --option=value into three words.
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}

    case $previous in
    --format)
        options='text json'
        [[ $command == check || $command == solve ]] && options+=' github'
        compopt +o default
        mapfile -t COMPREPLY < <(compgen -W "$options" -- "$current")
        return 0
        ;;
    --ignore | --only)
        local last=${current##*,}
        compopt +o default
        mapfile -t COMPREPLY < <(compgen -P "${current%"$last"}" -W "$codes" -- "$last")
        return 0
        ;;
    --budget | --cell | --seed)
        compopt +o default
        return 0
        ;;
    --exclude | --output | --python | --replay) return 0 ;;
    --project)
        _tilewright_words_or_files none "$current"
        return 0
        ;;
    esac

    if [[ $current == -* ]]; then
        case $command in
        play) options='--fullscreen' ;;
        share) options='--output --strict --force' ;;
        check) options='--strict --format --ignore --exclude --in-game --python' ;;
        fix) options='--diff --write --only --ignore --exclude' ;;
        convert) options='--cell --force' ;;
        replay) options='--seed --trace' ;;
        solve) options='--budget --exclude --force --format --in-game --python --replay --seed --suggest' ;;
        init) options='--print --force' ;;
        measure) options='--print --python' ;;
        esac
        mapfile -t COMPREPLY < <(compgen -W "$options --basic --project --help --version" -- "$current")
    elif ((COMP_CWORD == first)); then
        _tilewright_words_or_files "$commands" "$current"
    fi
    return 0
}

# Offers those of the words in $1 that start with $2, and the files that do.
_tilewright_words_or_files()
{
    mapfile -t COMPREPLY < <(compgen -W "$1" -- "$2")
    if ((${#COMPREPLY[@]})); then
        compopt -o filenames
        mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$2")
    fi
}

complete -o default -F _tilewright tilewright
