#compdef tilewright

_tilewright_codes() {
    local -a codes=(
        ambiguous-game bad-cell bad-code bad-gate bad-header bad-option bad-project bad-score bad-size bad-switch
        bad-texture coin-behind-exit conflicting-arrows duplicate-code encoding exceeds-original game-rejects header-style
        idle-arrows leading-blank-line missing-end missing-level missing-separator misspelt-key moving-ground
        multiple-starts next-map-case next-map-not-found no-dots no-exit no-start not-a-map not-enclosed ragged-row
        row-count row-too-long slime-not-on-grass slime-on-platform text-after-end texture-not-found
        tile-count too-large trailing-space unknown-action unknown-tile unreachable-dot unreachable-tile
        unsupported-tile unwired-switch
    )
    _values -s , code $codes
}

_tilewright_first() {
    local -a subcommands=(
        'play:play a game or a level, without the editor'
        'share:write one web page that plays the game'
        'check:report the mistakes in maps'
        'fix:mend what can be mended'
        'convert:write a map in another format'
        'replay:run the game without a window'
        'solve:say whether levels can be won'
        'init:draft tilewright.yaml from the code of a game'
        'measure:run a game, and write what it does into tilewright.yaml'
    )
    local result=1
    # Commands are offered only as the very first word.
    (( CURRENT == 2 )) && _describe -t commands command subcommands && result=0
    _files && result=0
    return result
}

_tilewright() {
    local curcontext=$curcontext
    local -a specs filters=(
        '*--ignore=[leave out the problems with these codes]:code:_tilewright_codes'
        '*--exclude=[pass over the files that match]:glob:_files'
    )
    local python='--python=[run the game with this Python]:interpreter:_files'
    local -a common=(
        '--basic[allow only the original tiles and a strict header]'
        '--project=[use this project file, or none]:project file: _alternative "files\:file\:_files" "values\:value\:(none)"'
        '(- : *)'{-h,--help}'[print the usage]'
        '(- : *)--version[print the version]'
    )

    (( CURRENT > 2 )) && case $words[2] in
    play) specs=(
        '--fullscreen[start in full screen]'
        ':folder of the game, level or campaign:_files'
    ) ;;
    share) specs=(
        '--output=[name the page to write]:page to write:_files'
        '--strict[write nothing if there is a warning]'
        '--force[replace a file that is not a shared page]'
        '::folder of the game, or first level:_files'
    ) ;;
    check) specs=(
        '--strict[fail on warnings too]'
        '--in-game[also have the game itself load each level, which runs its code]'
        $python
        '--format=[choose the output]:format:(text json github)'
        $filters
        '*:map or folder:_files'
    ) ;;
    fix) specs=(
        '--diff[print a unified diff and write nothing]'
        '--write[rewrite the maps in folders too]'
        '*--only=[make only these fixes]:code:_tilewright_codes'
        $filters
        '*:map or folder:_files'
    ) ;;
    convert) specs=(
        '--cell=[set the size of a cell in a .png picture]:pixels (default 32):'
        '--force[replace an existing file even if it is of another kind, or has been edited]'
        ':map to read:_files'
        ':file to write:_files'
    ) ;;
    replay) specs=(
        '--seed=[set the seed for monsters]:seed:'
        '--trace[print a line of JSON for each tick]'
        ':map:_files'
        ':inputs:_files'
    ) ;;
    solve) specs=(
        '--budget=[set how long to search each level]:seconds (default 10):'
        '--format=[choose the output]:format:(text json github)'
        '--suggest[look for a few changes that make an impossible level winnable]'
        '*--exclude=[pass over the files that match]:glob:_files'
        '--replay=[write the winning inputs to a file]:file to write:_files'
        '--force[let --replay replace a file that is not a replay]'
        '--seed=[set the seed for bats and blobs]:seed (default 0):'
        '--in-game[also play the winning run in the game itself, which runs its code]'
        $python
        '*:map or folder:_files'
    ) ;;
    init) specs=(
        '--print[print the draft and write nothing]'
        '--force[replace an existing project file]'
        '::folder of the game:_files -/'
    ) ;;
    measure) specs=(
        '--print[print the project file as it would be, and write nothing]'
        $python
        '::folder of the game:_files -/'
    ) ;;
    esac

    if (( $#specs )); then
        curcontext=${curcontext%:*:*}:tilewright-$words[2]:
        shift words
        (( CURRENT-- ))
    else
        specs=(': :_tilewright_first' '*:map or folder:_files')
    fi
    _arguments -S : $common $specs
}

_tilewright "$@"
