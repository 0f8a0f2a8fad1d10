<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>tw::Banner</name>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::BrushTool</name>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::CampaignDialog</name>
    <message>
        <source>Campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels, in order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Levels</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::Canvas</name>
    <message>
        <source>Map canvas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrow keys move the cell cursor, Enter uses the tool, and Shift with the arrows drags.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::CommandList</name>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::DefineTileDialog</name>
    <message>
        <source>Define %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing: it is a decoration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Behaves like:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Picture:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is written to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.svg)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::DiskFile</name>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep My Version</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::Docks</name>
    <message>
        <source>Tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::Document</name>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::EdgeTool</name>
    <message>
        <source>Resize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to resize</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::EditMenu</name>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip &amp;Left to Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip &amp;Top to Bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Wire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maps (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiled maps and bit rows, to import (*.tmx *.py)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No Recent Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiled Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python Bit Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels for each cell:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::FillTool</name>
    <message>
        <source>Fill</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::FolderPanel</name>
    <message>
        <source>There is no such file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maps in the folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leads to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No folder is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No maps here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the &amp;Commands…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to &amp;Play This Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Tilewright</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A level editor for games whose levels are text files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The example map1.txt is from EPFL&apos;s course CS-112(j), and the maze calculator.lay from the game for the NumWorks calculator at nsi.xyz.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a tile, or capture a stamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right click, right drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift+click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space+drag, middle drag, wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom about the pointer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+wheel, pinch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift+drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subtract from the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move or copy the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag, Ctrl+drag, arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag its edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See her jump from a cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold Ctrl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the next map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double click on the exit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel a gesture, deselect, clear the trail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the cell cursor, by one or by eight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows, Ctrl+arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or drag at the cell cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter, Shift+arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick or capture at the cell cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+Enter, Alt+Shift+arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In play: rewind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold Backspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In play: pause, step, slow, hitboxes, restart, mute</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::Intro</name>
    <message>
        <source>Press any key</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::MainWindow</name>
    <message>
        <source>Toolbar</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::MapMenu</name>
    <message>
        <source>&amp;Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Crop to Content</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crop to &amp;Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fix All Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert Rows &amp;Above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert Rows &amp;Below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert Columns to the &amp;Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert Columns to the Ri&amp;ght</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Ro&amp;ws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Colum&amp;ns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a &amp;Header Key…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the Cam&amp;paign…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Basic &amp;Dialect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is kept in a file beside the map, so the map must be saved first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Header Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key, such as “author”:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its value:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::Message</name>
    <message>
        <source>“%1” is not the code of any problem.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“like” must name a standard tile, and %1 is not one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bit rows hold only walls and dots: the hero, the ghosts and any other tile were left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A level of this game cannot be converted to “.%1”. Use one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON holds only the grid: the header was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a Tiled map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Tiled map has no fixed size. Turn off “Infinite” in its properties.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Tiled map is not valid XML at line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Tiled map was not exported by Tilewright, so the meaning of its tiles is not known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer “%1” is not a plain tile layer, and was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tile layers were merged into one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A layer of the Tiled map is damaged: it does not have one tile for each cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile %1 of the Tiled map has no “character” property in an embedded tileset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer format “%1” cannot be read. In Tiled&apos;s map properties, choose CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map was resized in Tiled. Check any coordinates in its header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has no start. Put one “%1” where the player begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start at %1 is one of %2. Keep one and erase the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has %1 at %2, which is not a tile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has %1 at %2, which is not a tile. It appears %3 times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map needs at least one cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a button. Use left, right, up, down, jump, swap or attack=DEGREES.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seed must be one whole number from 0 to 4294967295.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line starts with a number of ticks, as in “30 right”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The replay is longer than %1 ticks, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game has no such thing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next map, “%1”, was not found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next map, “%1”, cannot be played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the invisible character U+%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard holds no map text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The file has %n more like this.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>This file is in %1, which cannot hold “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map is more than %1 cells wide or high, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map of %1 x %2 has more than %3 cells, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a binary file, not a map. A map is plain text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty, so it holds no map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The target has no %1 (%2): %n became “%3”.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Rows and columns that are open at both ends become tunnels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target has no tunnels: open edges become dead ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target holds no level name and no code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level was given a name and a code. Choose your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bit rows hold no starts, so the hero and the ghosts were placed for you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>They take the place of %n dot(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Bit rows can be 1 to %1 cells wide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Python file has no assignment “%1 = …” made of plain numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In “%1”, “%2” is not a whole number of at most %3 bits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power dot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next ghost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red ghost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pink ghost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cyan ghost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orange ghost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ghosts scatter to their corners at times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eat every dot and keep away from the ghosts. After a power dot you can eat them, until just after they turn white.

Arrows or W, A, S, D: turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ghost maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 has %2 cells but the first row has %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rest is floor in play; write “_” for floor at a row&apos;s ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The extra cells are cut in play; remove them, or lengthen the other rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is in UTF-16 or starts with a byte order mark, which a simple loader misreads. Rewrite it as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is floor in play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dot at %1 is walled off, so the level cannot be won. Open a way to it, or erase it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The maze has no dots, so it cannot be won. Add some.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill Corridors with Dots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place the hero first: the corridors are those that she can reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to solve: the maze has no dots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n dot(s) cannot be reached.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Every dot can be reached. The monsters are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines 3 and 4 must be the width and the height. To fit the rows, write %1 and %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest row has %1 cells but the width is %2. Raise the width to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The maze has %n row(s) but the height is %1. Set the height to %n.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1 has %2 cells but the maze is %3 wide. The rest is floor; pad the row with spaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The maze is %1 x %2, and the original program holds 20 x 20. It plays here all the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a maze. A maze has a name, an 8-digit code, its width and height, and then its rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first line must be the level&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The original program holds a name of 8 characters with no spaces. It shows whole here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second line must be the level&apos;s code: exactly 8 digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The original program holds 50 levels. They all play here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The original program holds file names of 8 letters. This one works here all the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no file “%1” in this folder. Check its name, or remove the line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the code %2, as %3 does. Give each level its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The campaign has no levels. Write one file name on each line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line is not of the form “key = value”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be a whole number from 0 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line is not a name followed by a number of points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A campaign can list only level files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Monster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A level of this game has only a name and a code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A “*” there would be read as a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eat every dot. Far monsters come for you, and near ones wander. Each level that you finish gives a code to start there again.

Arrows or W, A, S, D: turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Monster maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spare lives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hero&apos;s colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The background cannot be white: the dots would not show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The background cannot have the hero&apos;s colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no “---” line between the header and the rows. Add one above the first row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has no closing “---” line. Add one below the last row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is text after the closing “---”. It is kept, but a strict loader may refuse it. Move it into the header as a comment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 has %2 cells but width is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The same goes for %n other row(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Raise width to %1, or remove the last tile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise width to %1, or remove the tiles beyond it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The map has %n row(s) but height is %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set height to %1, or remove %n row(s). An empty line is a row too.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set height to %1, or add %n row(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Write the rows between two “---” lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are spaces after “---”, so a loader may not see the separator. Remove them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spaces make this row longer than the map&apos;s width of %1. Remove them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewrite the file as UTF-8, and load it with encoding=&quot;utf-8&quot;: Python on Windows does not by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is in UTF-16.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is in Windows-1252.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no-break spaces, which look like spaces but are not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was encoded twice, which gives “Â£” for “£”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file starts with an invisible byte order mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a whole number above 0, but it is “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header has no %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To fit the rows, write “%1: %2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lines of the form “key: value” are expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header is not valid YAML: %1. Check the indentation, colons and quotes here. Until then only its size and next map are read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is already set on line %2, and that value is used. Remove one of the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A simple loader may misread this line. Write “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The basic dialect allows only “key: value” lines in the header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line is blank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a comment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” holds more than one value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A space must follow the colon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A colon must follow the key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This key must start at the left edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line is not of the form “key: value”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is read as “%2”. Rename it, unless your game expects this spelling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a map. A map starts with “width: …” and “height: …”, and has its rows between two “---” lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header is past a limit: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach the exit, or collect every coin if there is none. Keep away from lava, slimes and bats.

Arrows or A and D: run
Space, Up or W: jump
Left click or X: attack (hold Up or Down to aim)
Right click or C: swap sword and bow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Platformer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next map</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n value(s), in the text</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is written by the editor as you resize and wire the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a block of grass, crates or lava to give it a path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>There is no room for %n arrow(s) on that side of the block.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Sword</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half grass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slime</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lava</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It belongs to the extended dialect, and this map is checked as basic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use spaces: a tab counts as one cell, however wide it looks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If your game has such a tile, define it in tilewright.yaml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is empty in play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slime at %1 needs grass under it, but there is %2. Put “=” or “-” below it, or move it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slime at %1 is on a moving platform, which will not carry it. Move it to still ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrows at %1 move nothing: behind the first one there is %2. Start them right next to a block, pointing away from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrows at %1 and those at %2 drive the same block, so it stays still. A block takes one line of arrows, or two opposite ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map names a next map but has no exit to lead there. Add an “E”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no file “%1” beside this map or in a folder above it. Check its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the edge of the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be a list. Start each of its entries with “- ”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A gate&apos;s state must be “open” or “closed”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A switch&apos;s state must be “on” or “off”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This entry has no action. Add “action: open-gate”, “action: close-gate” or “action: disable”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not an action, so it does nothing in play. The actions are open-gate, close-gate and disable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This entry needs an x and a y, both whole numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no switch “^” at %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no gate “|” at %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>that is outside the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has none. Paint one, or remove this entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>y counts up from the bottom row, not down from the top: write x: %1, y: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nearest one is at x: %1, y: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The switch at %1 does nothing. Wire it to a gate, or erase it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On: gate %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off: gate %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can flip again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stays so</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a gate&apos;s state</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wire goes from a switch to a gate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These two are already wired.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header is not valid YAML, so no coordinates in it were updated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells moved, but the coordinates under these keys were not updated: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the header, which is not valid YAML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mistakes in tilewright.yaml</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the wiring on line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to solve: the map has no exit and no coin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No exit can be reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s) cannot be reached.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The coins at %1 and %2 cannot both be collected: there is no way from either to the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out, since its meaning is not known: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level can be won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no way to win with the tiles that are known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time ran out with neither a winning run nor a proof that there is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search found neither a winning run nor a proof that there is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a key here. The keys are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines of the form “key: value” are expected here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be a list, such as [a, b].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dialect must be “basic” or “extended”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3. The usual %4 is used instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tile is one character, but “%1” is not. Put signs such as * or - in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no image file “%1”. The path starts from this file&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The image “%1” is larger than %2 MiB. Use a smaller one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid YAML: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has more than %1 lines, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a second YAML document starts here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>aliases (*name) are not supported; put a * in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>values are nested more than %1 deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is larger than %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The YAML at line %1 cannot be read, so it was left alone. Mend it in the text first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map is too large to solve while you edit. Use “tilewright solve”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2 cannot be reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture would be %1 x %2 pixels. The limit is %3 a side and %4 million in all: choose a smaller cell size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tile will be cut.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) will be cut.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Leave out the problems with these codes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass over the files that match. May be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the basic dialect: only the original tiles, and a strict header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this project file, or none, instead of the nearest tilewright.yaml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file name is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are too many file names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: tilewright %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reports the mistakes in maps. A PATH is a file, a folder to search, or - for standard input.
Exit status: 0 fine, 1 a map has errors, 2 wrong usage or an unreadable file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fail on warnings too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to print the results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format must be text, json or github.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot list the folder %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking file %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no map in the folder %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a map in the format that the extension of OUT names: its own, .json, .png or .tmx,
and for mazes .lay, .map or .py. IN may also be a .tmx or a .py file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of a cell in a .png picture. The default is 32.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cell size must be a whole number from 1 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: would fix %2 (add --write to do it)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: fixed %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mends what can be mended without moving a tile, then reports as check does.
Files are rewritten in place; a folder only with --write; - goes to standard output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a unified diff and write nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewrite the maps in folders too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make only these fixes. misspelt-key is fixed only if named here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The inputs ended after %n tick(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Game over after %n tick(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won after %n tick(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>She has gone on to the map “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Score: %1. Lost %n time(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Plays a map without a window. Each line of INPUTS is a number of ticks and the buttons held:
left, right, up, down, jump, swap, attack=DEGREES.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seed for monsters, instead of the one in INPUTS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a line of JSON for each tick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2, %3, %4, %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) checked</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n passed over</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 at %2 is undecided.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Things to collect or touch: %1 of %2 can be reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Says whether a level can be won, and which coins and exits can be reached. Uses under 1 GB.
Exit status: 0 solved, 1 impossible or nothing to solve, 2 failure, 3 unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long to search. The default is 10.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the winning inputs there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seed for bats. The default is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The budget must be a number of seconds above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format must be text or json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching: %1 of %2 decided</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No replay was written, since there is no winning run to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has more than %1 different characters, which is too many for a tileset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has no cells to draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display to open a window on. The commands check, fix, convert, replay and solve need none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens the level editor. With a command first, does that instead:

  play FILE            play a level or a campaign, without the editor
  check PATH...        report the mistakes in maps
  fix PATH...          mend what can be mended
  convert IN OUT       write a map in another format
  replay MAP INPUTS    run the game without a window
  solve MAP            say whether a level can be won

Each command has its own --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays a level or a campaign, without the editor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start in full screen. F11 switches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no campaign with levels in %1. Name a level file instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not valid JSON, or is from a later version of Tilewright.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported as a new map.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::NewMapDialog</name>
    <message>
        <source>New Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Game:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::OptionsForm</name>
    <message>
        <source>Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::Page</name>
    <message>
        <source>The map cannot be played. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was deleted or moved. It stays open here, and saving writes it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was changed by another program, and you have unsaved changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take Theirs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See Theirs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your game must then load it with encoding=&quot;utf-8&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::PalettePanel</name>
    <message>
        <source>Tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::PasteTool</name>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger than the map: the rest will be left out</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::PathTool</name>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::PlayMenu</name>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play from the Pointed &amp;Cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Resume with the Edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back to the Editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Watch Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save the Run as a Replay…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open a Replay…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A replay begins at the map&apos;s own start, and this run did not. Play with F5, then save that run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replays (*.replay)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::PlayView</name>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The way ends here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You won!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watching. Press any key to take over.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::PlayerWindow</name>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter a Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best Scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No level has this code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P or Esc: pause
Enter: back to the menu
F11: full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to go on, or press Enter for the menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its code is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You won!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This lasts only until you quit. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::ProblemsPanel</name>
    <message>
        <source>Fix All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Define this tile…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your game may rely on the file as it is. Change it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave It</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::PropertiesPanel</name>
    <message>
        <source>Set %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::Recovery</name>
    <message>
        <source>Your unsaved work has no recovery copy. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::RectangleTool</name>
    <message>
        <source>Rectangle</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::ResizeDialog</name>
    <message>
        <source>Resize Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anchor:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::Saving</name>
    <message>
        <source>“%1” was changed by another program. Saving would replace that version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This folder does not let the file be replaced in one safe step. It can be written in place, but a crash at that moment would damage it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write in Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your work is still open.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::SelectTool</name>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::Selection</name>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::SourceView</name>
    <message>
        <source>The file&apos;s text</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::StatusBar</name>
    <message>
        <source>Pointed cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follows the basic format exactly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follows the format exactly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A strict loader should take this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not exact: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It opens here, but your game&apos;s loader may refuse it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching for a way to win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to solve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can be won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::TestPlay</name>
    <message>
        <source>Move to go on. Esc returns to the editor, and F6 then resumes from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R plays again, Backspace rewinds, and Esc returns to the editor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hitboxes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Targets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mute</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::TextPanel</name>
    <message>
        <source>Show the Text of This Large Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::ToolsMenu</name>
    <message>
        <source>&amp;Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rectangle &amp;Outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;Joined Tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Wire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a &amp;Tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to paint. Shift+click draws a line; right click picks a tile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to erase. Shift+click erases a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from corner to corner. Esc cancels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to fill the joined cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift adds and Ctrl subtracts. Drag the selection to move it, with Ctrl to copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from a switch to a gate. Click a wire to select it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a block as far as it should travel. Drag it away and back to stop it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit the Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Patrols, Paths and Wires</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Where She Can Get To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;rail of the Last Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes the next time Tilewright starts.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::WireTool</name>
    <message>
        <source>Wire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Delete to remove this wire</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tw::Workspace</name>
    <message>
        <source>Open maps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a copy of “%1” as it is on the disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tilewright did not close properly, and this work was not saved:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
