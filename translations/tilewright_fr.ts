<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>tw::BackgroundBox</name>
    <message>
        <source>A colour…</source>
        <translation>Une couleur…</translation>
    </message>
    <message>
        <source>A picture…</source>
        <translation>Une image…</translation>
    </message>
</context>
<context>
    <name>tw::Banner</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>tw::BehaviourGallery</name>
    <message>
        <source>What Does %1 Do?</source>
        <translation>Que fait %1&#xa0;?</translation>
    </message>
    <message>
        <source>Add a Tile</source>
        <translation>Ajouter une tuile</translation>
    </message>
    <message>
        <source>Behaviours</source>
        <translation>Comportements</translation>
    </message>
    <message>
        <source>&amp;Character in the map:</source>
        <translation>&amp;Caractère dans la carte&#xa0;:</translation>
    </message>
    <message>
        <source>Type the one character that stands for it in your maps.</source>
        <translation>Tapez le caractère unique qui la représente dans vos cartes.</translation>
    </message>
    <message>
        <source>%1 is already “%2”. Choose another character.</source>
        <translation>%1 désigne déjà «&#xa0;%2&#xa0;». Choisissez un autre caractère.</translation>
    </message>
    <message>
        <source>Behaves as the standard “%1”.</source>
        <translation>Se comporte comme la tuile standard «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Ground that the player and slimes walk up. Its mirror image is added too, as %1.</source>
        <translation>Un sol que le personnage et les blobs gravissent. Son reflet est ajouté aussi, sous %1.</translation>
    </message>
    <message>
        <source>Ground that the player and slimes walk up.</source>
        <translation>Un sol que le personnage et les blobs gravissent.</translation>
    </message>
    <message>
        <source>&amp;Number in the map:</source>
        <translation>&amp;Nombre dans la carte&#xa0;:</translation>
    </message>
    <message>
        <source>Type the number that stands for it in your maps.</source>
        <translation>Tapez le nombre qui la représente dans vos cartes.</translation>
    </message>
    <message>
        <source>Choose what the tile does. You can give it a name and a picture next.</source>
        <translation>Choisissez ce que fait la tuile. Vous pourrez ensuite lui donner un nom et une image.</translation>
    </message>
</context>
<context>
    <name>tw::BrushTool</name>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Peindre</translation>
    </message>
</context>
<context>
    <name>tw::CampaignDialog</name>
    <message>
        <source>Campaign</source>
        <translation>Campagne</translation>
    </message>
    <message>
        <source>Levels, in order</source>
        <translation>Niveaux, dans l’ordre</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Ajouter…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Add Levels</source>
        <translation>Ajouter des niveaux</translation>
    </message>
    <message>
        <source>Add the levels in the order of play.</source>
        <translation>Ajoutez les niveaux dans l’ordre du jeu.</translation>
    </message>
</context>
<context>
    <name>tw::Canvas</name>
    <message>
        <source>Map canvas</source>
        <translation>Zone de dessin de la carte</translation>
    </message>
    <message>
        <source>Arrow keys move the cell cursor, Enter uses the tool, and Shift with the arrows drags.</source>
        <translation>Les flèches déplacent le curseur de case, Entrée applique l’outil et Maj avec les flèches fait glisser.</translation>
    </message>
    <message>
        <source>Finding where the player can get to…</source>
        <translation>Recherche des cases où le joueur peut aller…</translation>
    </message>
    <message>
        <source>Green: everywhere that the player can get to, monsters aside</source>
        <translation>En vert&#xa0;: partout où le joueur peut aller, sans compter les monstres</translation>
    </message>
    <message>
        <source>Partial: the player can get to the green cells, and perhaps to others</source>
        <translation>Partiel&#xa0;: le joueur peut aller sur les cases vertes, et peut-être sur d’autres</translation>
    </message>
</context>
<context>
    <name>tw::CommandList</name>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
</context>
<context>
    <name>tw::DiskFile</name>
    <message>
        <source>Reload</source>
        <translation>Recharger</translation>
    </message>
    <message>
        <source>Keep My Version</source>
        <translation>Garder ma version</translation>
    </message>
</context>
<context>
    <name>tw::Docks</name>
    <message>
        <source>Tiles</source>
        <translation>Tuiles</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Mini-carte</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propriétés</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Console</translation>
    </message>
</context>
<context>
    <name>tw::Document</name>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation>Convertir en UTF-8</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Peindre</translation>
    </message>
    <message>
        <source>If you convert the file, your game must load it with encoding=&quot;utf-8&quot;.</source>
        <translation>Si vous convertissez le fichier, votre jeu devra le charger avec encoding=&quot;utf-8&quot;.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Discard the Changes</source>
        <translation>Abandonner les modifications</translation>
    </message>
</context>
<context>
    <name>tw::DocumentManager</name>
    <message>
        <source>Untitled %1</source>
        <translation>Sans titre %1</translation>
    </message>
</context>
<context>
    <name>tw::DocumentTabs</name>
    <message>
        <source>Open maps</source>
        <translation>Cartes ouvertes</translation>
    </message>
    <message>
        <source>This map is not in the project that is open.</source>
        <translation>Cette carte n’est pas dans le projet ouvert.</translation>
    </message>
</context>
<context>
    <name>tw::DraftDialog</name>
    <message>
        <source>Set Up Your Game</source>
        <translation>Configurer votre jeu</translation>
    </message>
    <message>
        <source>Use These Settings</source>
        <translation>Utiliser ces réglages</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Pas maintenant</translation>
    </message>
    <message>
        <source>The drafted settings</source>
        <translation>Les réglages proposés</translation>
    </message>
    <message>
        <source>This is written to %1.</source>
        <translation>La définition sera écrite dans %1.</translation>
    </message>
    <message>
        <source>Or start from guesses</source>
        <translation>Ou partir de suppositions</translation>
    </message>
    <message>
        <source>&amp;Measure My Game</source>
        <translation>&amp;Mesurer mon jeu</translation>
    </message>
    <message>
        <source>Let your game show how it works</source>
        <translation>Laissez votre jeu montrer comment il marche</translation>
    </message>
    <message>
        <source>Tilewright runs it unseen for a few seconds, and finds its jump, its shapes, its pictures and what each tile does. You see the results before anything is written.</source>
        <translation>Tilewright le fait tourner quelques secondes sans l’afficher, et trouve son saut, ses formes, ses images et l’effet de chaque tuile. Vous voyez les résultats avant toute écriture.</translation>
    </message>
    <message>
        <source>&amp;How the game moves:</source>
        <translation>&amp;Déplacements du jeu&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Picture…</source>
        <translation>&amp;Image…</translation>
    </message>
    <message>
        <source>The level that is shown</source>
        <translation>Le niveau affiché</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Niveau</translation>
    </message>
    <message>
        <source>Project &amp;File</source>
        <translation>&amp;Fichier de projet</translation>
    </message>
    <message>
        <source>Select several tiles to give them one behaviour, or one sheet.</source>
        <translation>Sélectionnez plusieurs tuiles pour leur donner un même comportement ou une même planche.</translation>
    </message>
</context>
<context>
    <name>tw::DraftTiles</name>
    <message>
        <source>Your game&apos;s tiles</source>
        <translation>Les tuiles de votre jeu</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Tuile</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Ce qu’elle fait</translation>
    </message>
    <message>
        <source>a guess</source>
        <translation>supposé</translation>
    </message>
    <message>
        <source>An empty cell</source>
        <translation>Une case vide</translation>
    </message>
</context>
<context>
    <name>tw::EdgeTool</name>
    <message>
        <source>Resize</source>
        <translation>Redimensionner</translation>
    </message>
    <message>
        <source>Drag to resize</source>
        <translation>Faites glisser pour redimensionner</translation>
    </message>
</context>
<context>
    <name>tw::EditMenu</name>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Co&amp;uper</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Tout sélectionner</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>Tout &amp;désélectionner</translation>
    </message>
    <message>
        <source>Flip &amp;Left to Right</source>
        <translation>Retourner &amp;horizontalement</translation>
    </message>
    <message>
        <source>Flip &amp;Top to Bottom</source>
        <translation>Retourner &amp;verticalement</translation>
    </message>
    <message>
        <source>Delete Wire</source>
        <translation>Supprimer le câble</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Delete Object</source>
        <translation>Supprimer l’objet</translation>
    </message>
    <message>
        <source>R&amp;eplace Tile…</source>
        <translation>R&amp;emplacer une tuile…</translation>
    </message>
</context>
<context>
    <name>tw::ExampleGallery</name>
    <message>
        <source>Examples</source>
        <translation>Exemples</translation>
    </message>
    <message>
        <source>First level</source>
        <translation>Premier niveau</translation>
    </message>
    <message>
        <source>Grass, coins and lava</source>
        <translation>Herbe, pièces et lave</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campagne</translation>
    </message>
    <message>
        <source>Six levels in a row</source>
        <translation>Six niveaux à la suite</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Atelier</translation>
    </message>
    <message>
        <source>Ladders, keys and portals</source>
        <translation>Échelles, clés et portails</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Prairie</translation>
    </message>
    <message>
        <source>An easy stroll</source>
        <translation>Une promenade facile</translation>
    </message>
    <message>
        <source>Lava lake</source>
        <translation>Lac de lave</translation>
    </message>
    <message>
        <source>Mind the gaps</source>
        <translation>Attention aux trous</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>A long way up</source>
        <translation>Une longue montée</translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation>Aventure</translation>
    </message>
    <message>
        <source>Crystals, seen from above</source>
        <translation>Des cristaux, vus de dessus</translation>
    </message>
    <message>
        <source>Grids</source>
        <translation>Jeux de cases</translation>
    </message>
    <message>
        <source>.ber and .cub maps</source>
        <translation>Cartes .ber et .cub</translation>
    </message>
    <message>
        <source>Ghost mazes</source>
        <translation>Labyrinthes à fantômes</translation>
    </message>
    <message>
        <source>Dots and ghosts</source>
        <translation>Pastilles et fantômes</translation>
    </message>
    <message>
        <source>Monster mazes</source>
        <translation>Labyrinthes à monstres</translation>
    </message>
    <message>
        <source>A campaign with codes</source>
        <translation>Une campagne à codes</translation>
    </message>
</context>
<context>
    <name>tw::Exporting</name>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Tiled Map</source>
        <translation>Carte Tiled</translation>
    </message>
    <message>
        <source>JSON Grid</source>
        <translation>Quadrillage JSON</translation>
    </message>
    <message>
        <source>Python Bit Rows</source>
        <translation>Rangées de bits Python</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>The maze in “%1” will be updated. The rest of its code stays.</source>
        <translation>Le labyrinthe de «&#xa0;%1&#xa0;» sera mis à jour. Le reste du code est conservé.</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Mettre à jour</translation>
    </message>
    <message>
        <source>“%1” will be replaced.</source>
        <translation>«&#xa0;%1&#xa0;» sera remplacé.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>“%1” will be replaced by the map&apos;s tileset.</source>
        <translation>«&#xa0;%1&#xa0;» sera remplacé par le jeu de tuiles de la carte.</translation>
    </message>
</context>
<context>
    <name>tw::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>Ouvrir un &amp;dossier…</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>Ouvrir un dossier</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>Ex&amp;porter</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>Maps (%1)</source>
        <translation>Cartes (%1)</translation>
    </message>
    <message>
        <source>Tiled maps and bit rows, to import (*.tmx *.py)</source>
        <translation>Cartes Tiled et rangées de bits, à importer (*.tmx *.py)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>No Recent Files</source>
        <translation>Aucun fichier récent</translation>
    </message>
    <message>
        <source>&amp;Welcome and Examples</source>
        <translation>A&amp;ccueil et exemples</translation>
    </message>
    <message>
        <source>New &amp;Game…</source>
        <translation>Nouveau &amp;jeu…</translation>
    </message>
    <message>
        <source>&amp;New Map…</source>
        <translation>&amp;Nouvelle carte…</translation>
    </message>
    <message>
        <source>Save A&amp;ll</source>
        <translation>&amp;Tout enregistrer</translation>
    </message>
</context>
<context>
    <name>tw::FillTool</name>
    <message>
        <source>Fill</source>
        <translation>Remplir</translation>
    </message>
</context>
<context>
    <name>tw::GameLauncher</name>
    <message>
        <source>Run in My Game</source>
        <translation>Lancer dans mon jeu</translation>
    </message>
    <message>
        <source>&amp;Command:</source>
        <translation>&amp;Commande&#xa0;:</translation>
    </message>
    <message>
        <source>Set the Command</source>
        <translation>Définir la commande</translation>
    </message>
    <message>
        <source>This project does not say yet how its game is started. The command runs in the project&apos;s folder, with no shell. {map} stands for the level&apos;s file.</source>
        <translation>Ce projet ne dit pas encore comment lancer son jeu. La commande s’exécute dans le dossier du projet, sans shell. {map} représente le fichier du niveau.</translation>
    </message>
    <message>
        <source>The command has no {map}, so your game starts as it always does, and not in “%1”.</source>
        <translation>La commande ne contient pas {map}&#xa0;: votre jeu démarre donc comme d’habitude, et non dans «&#xa0;%1&#xa0;».</translation>
    </message>
</context>
<context>
    <name>tw::GamePage</name>
    <message>
        <source>Set the Title</source>
        <translation>Définir le titre</translation>
    </message>
    <message>
        <source>Set the Author</source>
        <translation>Définir l’auteur</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Uni</translation>
    </message>
    <message>
        <source>The name of its folder</source>
        <translation>Le nom de son dossier</translation>
    </message>
    <message>
        <source>T&amp;itle:</source>
        <translation>T&amp;itre&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>&amp;Auteur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Background:</source>
        <translation>&amp;Fond&#xa0;:</translation>
    </message>
    <message>
        <source>Set the Background</source>
        <translation>Définir le fond</translation>
    </message>
</context>
<context>
    <name>tw::GameProcess</name>
    <message>
        <source>Stopped.</source>
        <translation>Arrêté.</translation>
    </message>
    <message>
        <source>The game crashed.</source>
        <translation>Le jeu a planté.</translation>
    </message>
    <message>
        <source>The game ended with exit status %1.</source>
        <translation>Le jeu s’est terminé avec le code %1.</translation>
    </message>
    <message>
        <source>“%1” could not be started. Is it installed? The command is in Game Settings.</source>
        <translation>Impossible de lancer «&#xa0;%1&#xa0;». Est-il installé&#xa0;? La commande se trouve dans les réglages du jeu.</translation>
    </message>
</context>
<context>
    <name>tw::GameSetup</name>
    <message>
        <source>Name Objects</source>
        <translation>Déclarer les objets</translation>
    </message>
    <message>
        <source>Move Objects</source>
        <translation>Déplacer les objets</translation>
    </message>
    <message>
        <source>Cells moved, but the objects under %1 stayed where they were.</source>
        <translation>Des cases ont bougé, mais les objets sous %1 sont restés à leur place.</translation>
    </message>
    <message>
        <source>Make Them Follow</source>
        <translation>Les faire suivre</translation>
    </message>
    <message>
        <source>Arcade is not installed in this project&apos;s .venv, so Tilewright&apos;s own art stands in for its pictures.</source>
        <translation>Arcade n’est pas installé dans le .venv de ce projet&#xa0;: les graphismes de Tilewright remplacent donc ses images.</translation>
    </message>
    <message>
        <source>Find Arcade…</source>
        <translation>Localiser Arcade…</translation>
    </message>
    <message>
        <source>Choose Arcade&apos;s Folder, or a Virtual Environment That Has It</source>
        <translation>Choisir le dossier d’Arcade, ou un environnement virtuel qui le contient</translation>
    </message>
    <message>
        <source>Arcade&apos;s pictures are not in %1. Look for “site-packages/arcade”.</source>
        <translation>Les images d’Arcade ne sont pas dans %1. Cherchez «&#xa0;site-packages/arcade&#xa0;».</translation>
    </message>
    <message>
        <source>Ignore Problems</source>
        <translation>Ignorer des problèmes</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>There seem to be levels in “%1”, but the project file there does not name them. Add them to its “files”, or move them to a folder of their own.</source>
        <translation>Il semble y avoir des niveaux dans «&#xa0;%1&#xa0;», mais son fichier de projet ne les nomme pas. Ajoutez-les à sa clé «&#xa0;files&#xa0;», ou placez-les dans un dossier à part.</translation>
    </message>
    <message>
        <source>Place the Start</source>
        <translation>Placer le départ</translation>
    </message>
</context>
<context>
    <name>tw::GuessBar</name>
    <message>
        <source>These were guessed from your game&apos;s code. Until you have checked them, the solver calls no level impossible.</source>
        <translation>Ces réglages ont été devinés d’après le code de votre jeu. Tant que vous ne les avez pas vérifiés, le solveur ne déclare aucun niveau impossible.</translation>
    </message>
    <message>
        <source>These Figures Are Right</source>
        <translation>Ces valeurs sont justes</translation>
    </message>
    <message>
        <source>These Tiles Are Right</source>
        <translation>Ces tuiles sont justes</translation>
    </message>
</context>
<context>
    <name>tw::HeaderKeyDialog</name>
    <message>
        <source>Add a Header Key</source>
        <translation>Ajouter une clé d’en-tête</translation>
    </message>
    <message>
        <source>&amp;Key:</source>
        <translation>&amp;Clé&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Value:</source>
        <translation>&amp;Valeur&#xa0;:</translation>
    </message>
    <message>
        <source>Give a key, such as “author”, and its value.</source>
        <translation>Donnez une clé, par exemple «&#xa0;author&#xa0;», et sa valeur.</translation>
    </message>
</context>
<context>
    <name>tw::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>Search the &amp;Commands…</source>
        <translation>Rechercher une &amp;commande…</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>&amp;Raccourcis</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Raccourcis</translation>
    </message>
    <message>
        <source>How to &amp;Play This Game</source>
        <translation>Comment &amp;jouer à ce jeu</translation>
    </message>
    <message>
        <source>&amp;About Tilewright</source>
        <translation>À &amp;propos de Tilewright</translation>
    </message>
    <message>
        <source>A level editor for games whose levels are text files.</source>
        <translation>Un éditeur de niveaux pour les jeux dont les niveaux sont des fichiers texte.</translation>
    </message>
    <message>
        <source>The example map1.txt is from EPFL&apos;s course CS-112(j), and the maze calculator.lay from the game for the NumWorks calculator at nsi.xyz.</source>
        <translation>L’exemple map1.txt vient du cours CS-112(j) de l’EPFL, et le labyrinthe calculator.lay du jeu pour la calculatrice NumWorks publié sur nsi.xyz.</translation>
    </message>
    <message>
        <source>Pick a tile, or capture a stamp</source>
        <translation>Prélever une tuile ou capturer un tampon</translation>
    </message>
    <message>
        <source>Right click, right drag</source>
        <translation>Clic droit, glisser avec le bouton droit</translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation>Tracer une ligne</translation>
    </message>
    <message>
        <source>Shift+click</source>
        <translation>Maj+clic</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Déplacer la vue</translation>
    </message>
    <message>
        <source>Space+drag, middle drag, wheel</source>
        <translation>Espace+glisser, glisser avec le bouton du milieu, molette</translation>
    </message>
    <message>
        <source>Zoom about the pointer</source>
        <translation>Zoomer autour du pointeur</translation>
    </message>
    <message>
        <source>Ctrl+wheel, pinch</source>
        <translation>Ctrl+molette, pincer</translation>
    </message>
    <message>
        <source>Add to the selection</source>
        <translation>Ajouter à la sélection</translation>
    </message>
    <message>
        <source>Shift+drag</source>
        <translation>Maj+glisser</translation>
    </message>
    <message>
        <source>Subtract from the selection</source>
        <translation>Retirer de la sélection</translation>
    </message>
    <message>
        <source>Ctrl+Shift+drag</source>
        <translation>Ctrl+Maj+glisser</translation>
    </message>
    <message>
        <source>Move or copy the selection</source>
        <translation>Déplacer ou copier la sélection</translation>
    </message>
    <message>
        <source>Drag, Ctrl+drag, arrows</source>
        <translation>Glisser, Ctrl+glisser, flèches</translation>
    </message>
    <message>
        <source>Resize the map</source>
        <translation>Redimensionner la carte</translation>
    </message>
    <message>
        <source>Drag its edge</source>
        <translation>Faire glisser son bord</translation>
    </message>
    <message>
        <source>Hold Ctrl</source>
        <translation>Maintenir Ctrl</translation>
    </message>
    <message>
        <source>Open the next map</source>
        <translation>Ouvrir la carte suivante</translation>
    </message>
    <message>
        <source>Double click on the exit</source>
        <translation>Double-clic sur la sortie</translation>
    </message>
    <message>
        <source>Cancel a gesture, deselect, clear the trail</source>
        <translation>Annuler un geste, désélectionner, effacer la trace</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Move the cell cursor, by one or by eight</source>
        <translation>Déplacer le curseur d’une case ou de huit</translation>
    </message>
    <message>
        <source>Arrows, Ctrl+arrows</source>
        <translation>Flèches, Ctrl+flèches</translation>
    </message>
    <message>
        <source>Click or drag at the cell cursor</source>
        <translation>Cliquer ou glisser au curseur de case</translation>
    </message>
    <message>
        <source>Enter, Shift+arrows</source>
        <translation>Entrée, Maj+flèches</translation>
    </message>
    <message>
        <source>Pick or capture at the cell cursor</source>
        <translation>Prélever ou capturer au curseur de case</translation>
    </message>
    <message>
        <source>Alt+Enter, Alt+Shift+arrows</source>
        <translation>Alt+Entrée, Alt+Maj+flèches</translation>
    </message>
    <message>
        <source>In play: rewind</source>
        <translation>En jeu&#xa0;: revenir en arrière</translation>
    </message>
    <message>
        <source>Hold Backspace</source>
        <translation>Maintenir Retour arrière</translation>
    </message>
    <message>
        <source>In play: pause, step, slow, hitboxes, restart, mute</source>
        <translation>En jeu&#xa0;: pause, pas à pas, ralenti, collisions, rejouer, muet</translation>
    </message>
    <message>
        <source>In play: the monsters&apos; targets</source>
        <translation>En jeu&#xa0;: les cibles des monstres</translation>
    </message>
    <message>
        <source>See the player&apos;s jump from a cell</source>
        <translation>Voir le saut du personnage depuis une case</translation>
    </message>
</context>
<context>
    <name>tw::HistoryAction</name>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Annuler «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Rétablir «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
</context>
<context>
    <name>tw::HistoryCommands</name>
    <message>
        <source>Done: %1</source>
        <translation>Fait&#xa0;: %1</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Annulé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Rétabli&#xa0;: %1</translation>
    </message>
    <message>
        <source>Skip This Step</source>
        <translation>Sauter cette étape</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Aller à %1</translation>
    </message>
    <message>
        <source>“%1” was not undone.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas été annulé.</translation>
    </message>
    <message>
        <source>“%1” was not redone.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas été rétabli.</translation>
    </message>
    <message>
        <source>Skipping gives this step up for good, so that you can go on to the next.</source>
        <translation>Sauter cette étape y renonce pour de bon, afin d’atteindre la suivante.</translation>
    </message>
    <message>
        <source>Undo All the Same</source>
        <translation>Défaire quand même</translation>
    </message>
    <message>
        <source>Redo All the Same</source>
        <translation>Rétablir quand même</translation>
    </message>
</context>
<context>
    <name>tw::InsideView</name>
    <message>
        <source>View from inside</source>
        <translation>Vue de l’intérieur</translation>
    </message>
    <message>
        <source>The view from the cell that you point at. Click its left or its right to turn.</source>
        <translation>La vue depuis la case pointée. Cliquez à sa gauche ou à sa droite pour tourner.</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Est</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Ouest</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sud</translation>
    </message>
</context>
<context>
    <name>tw::Intro</name>
    <message>
        <source>Press any key</source>
        <translation>Appuyez sur une touche</translation>
    </message>
</context>
<context>
    <name>tw::JumpPreview</name>
    <message>
        <source>The player&apos;s jump</source>
        <translation>Le saut du personnage</translation>
    </message>
    <message>
        <source>A jump is %L1 cells high and %L2 cells long.</source>
        <translation>Un saut fait, en cases, %L1 de haut et %L2 de long.</translation>
    </message>
    <message>
        <source>The shortest is %L1 high and %L2 long.</source>
        <translation>Le plus court fait %L1 de haut et %L2 de long.</translation>
    </message>
</context>
<context>
    <name>tw::LevelActions</name>
    <message>
        <source>There is already a file called “%1”.</source>
        <translation>Il existe déjà un fichier nommé «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A file of that name would not be taken for a level.</source>
        <translation>Un fichier de ce nom ne serait pas reconnu comme un niveau.</translation>
    </message>
    <message>
        <source>The links to it are rewritten. Your game&apos;s code is not.</source>
        <translation>Les liens qui y mènent sont réécrits, mais pas le code de votre jeu.</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
    <message>
        <source>New Level</source>
        <translation>Nouveau niveau</translation>
    </message>
    <message>
        <source>New Level After %1</source>
        <translation>Nouveau niveau après %1</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Ajouter %1</translation>
    </message>
    <message>
        <source>“%1” must be saved before it is duplicated.</source>
        <translation>Il faut enregistrer «&#xa0;%1&#xa0;» avant de le dupliquer.</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>Dupliquer %1</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Renommer %1</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Déplacer %1</translation>
    </message>
    <message>
        <source>Move %1 to the Trash</source>
        <translation>Mettre %1 à la corbeille</translation>
    </message>
    <message>
        <source>Unlink %1</source>
        <translation>Détacher %1</translation>
    </message>
    <message>
        <source>The next level, “%1”, was not found.</source>
        <translation>Le niveau suivant, «&#xa0;%1&#xa0;», est introuvable.</translation>
    </message>
    <message>
        <source>This exit leads nowhere yet.</source>
        <translation>Cette sortie ne mène encore nulle part.</translation>
    </message>
    <message>
        <source>Create the &amp;Next Level</source>
        <translation>Créer le &amp;niveau suivant</translation>
    </message>
    <message>
        <source>Replace Tile in the Project</source>
        <translation>Remplacer une tuile dans le projet</translation>
    </message>
    <message>
        <source>Link %1 to %2</source>
        <translation>Relier %1 à %2</translation>
    </message>
    <message>
        <source>This removes “%1”, which has unsaved changes. Only what is saved can be brought back.</source>
        <translation>Cela supprime «&#xa0;%1&#xa0;», qui a des modifications non enregistrées. Seul ce qui est enregistré pourra être rétabli.</translation>
    </message>
    <message>
        <source>&amp;Save, then Remove</source>
        <translation>&amp;Enregistrer, puis supprimer</translation>
    </message>
    <message>
        <source>&amp;Discard the Changes</source>
        <translation>&amp;Abandonner les modifications</translation>
    </message>
    <message>
        <source>Edit the Campaign</source>
        <translation>Modifier la campagne</translation>
    </message>
    <message>
        <source>“%1” must be saved before the levels of its file are rearranged.</source>
        <translation>«&#xa0;%1&#xa0;» doit être enregistré avant de réorganiser les niveaux de son fichier.</translation>
    </message>
    <message>
        <source>Exclude Levels</source>
        <translation>Exclure des niveaux</translation>
    </message>
    <message>
        <source>Include Levels</source>
        <translation>Inclure des niveaux</translation>
    </message>
    <message>
        <source>Add a Level</source>
        <translation>Ajouter un niveau</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Supprimer %1</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>&amp;Nom du fichier&#xa0;:</translation>
    </message>
</context>
<context>
    <name>tw::LevelGestures</name>
    <message>
        <source>Put before %1</source>
        <translation>Placer avant %1</translation>
    </message>
    <message>
        <source>Put after %1</source>
        <translation>Placer après %1</translation>
    </message>
    <message>
        <source>Lead to %1</source>
        <translation>Mener à %1</translation>
    </message>
    <message>
        <source>Move into %1</source>
        <translation>Déplacer dans %1</translation>
    </message>
</context>
<context>
    <name>tw::LevelList</name>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Tests and excluded maps</source>
        <translation>Tests et cartes exclues</translation>
    </message>
</context>
<context>
    <name>tw::LevelPreview</name>
    <message>
        <source>A level with these settings</source>
        <translation>Un niveau avec ces réglages</translation>
    </message>
</context>
<context>
    <name>tw::MainWindow</name>
    <message>
        <source>Toolbar</source>
        <translation>Barre d’outils</translation>
    </message>
</context>
<context>
    <name>tw::MakeWinnable</name>
    <message>
        <source>Looking for the smallest change that makes the level winnable…</source>
        <translation>Recherche de la plus petite modification qui rende le niveau gagnable…</translation>
    </message>
    <message>
        <source>No change of up to three tiles was found that makes the level winnable.</source>
        <translation>Aucune modification de trois tuiles au plus ne rend le niveau gagnable, parmi celles essayées.</translation>
    </message>
    <message>
        <source>Make It Winnable</source>
        <translation>Rendre gagnable</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Appliquer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 sur %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>A&amp;nother Way</source>
        <translation>Une a&amp;utre façon</translation>
    </message>
</context>
<context>
    <name>tw::MapMenu</name>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Carte</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>&amp;Redimensionner…</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Redimensionner</translation>
    </message>
    <message>
        <source>&amp;Crop to Content</source>
        <translation>Rogner au &amp;contenu</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Rogner</translation>
    </message>
    <message>
        <source>Crop to &amp;Selection</source>
        <translation>Rogner à la &amp;sélection</translation>
    </message>
    <message>
        <source>&amp;Fix All Problems</source>
        <translation>Corriger &amp;tous les problèmes</translation>
    </message>
    <message>
        <source>Insert Rows &amp;Above</source>
        <translation>Insérer des rangées &amp;au-dessus</translation>
    </message>
    <message>
        <source>Insert Rows &amp;Below</source>
        <translation>Insérer des rangées &amp;en dessous</translation>
    </message>
    <message>
        <source>Insert Columns to the &amp;Left</source>
        <translation>Insérer des colonnes à &amp;gauche</translation>
    </message>
    <message>
        <source>Insert Columns to the Ri&amp;ght</source>
        <translation>Insérer des colonnes à &amp;droite</translation>
    </message>
    <message>
        <source>Delete Ro&amp;ws</source>
        <translation>S&amp;upprimer les rangées</translation>
    </message>
    <message>
        <source>Delete Colum&amp;ns</source>
        <translation>Supprimer les colo&amp;nnes</translation>
    </message>
    <message>
        <source>Add a &amp;Header Key…</source>
        <translation>A&amp;jouter une clé d’en-tête…</translation>
    </message>
    <message>
        <source>Edit the Cam&amp;paign…</source>
        <translation>&amp;Modifier la campagne…</translation>
    </message>
</context>
<context>
    <name>tw::MeasureDialog</name>
    <message>
        <source>Measure My Game</source>
        <translation>Mesurer mon jeu</translation>
    </message>
    <message>
        <source>Your game is playing some small test levels, unseen, in a copy of its folder.</source>
        <translation>Votre jeu joue de petits niveaux d’essai, sans s’afficher, dans une copie de son dossier.</translation>
    </message>
    <message>
        <source>Use These Settings</source>
        <translation>Utiliser ces réglages</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Mesure en cours</translation>
    </message>
    <message>
        <source>Starting your game…</source>
        <translation>Démarrage de votre jeu…</translation>
    </message>
    <message>
        <source>Measuring: %1</source>
        <translation>Mesure&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your game was measured only in part. %1</source>
        <translation>Votre jeu n’a été mesuré qu’en partie. %1</translation>
    </message>
    <message>
        <source>This is how your game really behaves. Nothing has been changed yet.</source>
        <translation>Voici comment votre jeu se comporte vraiment. Rien n’a encore été modifié.</translation>
    </message>
    <message>
        <source>The project&apos;s settings agree with your game already.</source>
        <translation>Les réglages du projet concordent déjà avec votre jeu.</translation>
    </message>
    <message>
        <source>Not measured, and left as it was</source>
        <translation>Non mesuré, et laissé tel quel</translation>
    </message>
    <message>
        <source>This is written to %1.</source>
        <translation>Ceci sera écrit dans %1.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>What would change</source>
        <translation>Ce qui changerait</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Réglage</translation>
    </message>
    <message>
        <source>Was</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>In your game</source>
        <translation>Dans votre jeu</translation>
    </message>
</context>
<context>
    <name>tw::Message</name>
    <message>
        <source>“%1” is not the code of any problem.</source>
        <translation>«&#xa0;%1&#xa0;» n’est le code d’aucun problème.</translation>
    </message>
    <message>
        <source>“like” must name a standard tile, and %1 is not one.</source>
        <translation>«&#xa0;like&#xa0;» doit désigner une tuile standard, et %1 n’en est pas une.</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>Rien n’a été écrit.</translation>
    </message>
    <message>
        <source>Bit rows hold only walls and dots: the hero, the ghosts and any other tile were left out.</source>
        <translation>Les rangées de bits ne contiennent que des murs et des pastilles&#xa0;: le personnage, les fantômes et toute autre tuile ont été omis.</translation>
    </message>
    <message>
        <source>A level of this game cannot be converted to “.%1”. Use one of: %2.</source>
        <translation>Un niveau de ce jeu ne peut pas être converti en «&#xa0;.%1&#xa0;». Choisissez parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>JSON holds only the grid: the header was left out.</source>
        <translation>Le JSON ne contient que le quadrillage&#xa0;: l’en-tête a été omis.</translation>
    </message>
    <message>
        <source>This is not a Tiled map.</source>
        <translation>Ce n’est pas une carte Tiled.</translation>
    </message>
    <message>
        <source>The Tiled map has no fixed size. Turn off “Infinite” in its properties.</source>
        <translation>La carte Tiled n’a pas de taille fixe. Décochez «&#xa0;Infini&#xa0;» («&#xa0;Infinite&#xa0;») dans ses propriétés.</translation>
    </message>
    <message>
        <source>The Tiled map is not valid XML at line %1: %2</source>
        <translation>La carte Tiled n’est pas du XML valide à la ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>This Tiled map was not exported by Tilewright, so the meaning of its tiles is not known.</source>
        <translation>Cette carte Tiled n’a pas été exportée par Tilewright&#xa0;: le sens de ses tuiles est donc inconnu.</translation>
    </message>
    <message>
        <source>The layer “%1” is not a plain tile layer, and was left out.</source>
        <translation>Le calque «&#xa0;%1&#xa0;» n’est pas un simple calque de tuiles et a été omis.</translation>
    </message>
    <message>
        <source>The tile layers were merged into one.</source>
        <translation>Les calques de tuiles ont été fusionnés en un seul.</translation>
    </message>
    <message>
        <source>A layer of the Tiled map is damaged: it does not have one tile for each cell.</source>
        <translation>Un calque de la carte Tiled est endommagé&#xa0;: il n’a pas une tuile par case.</translation>
    </message>
    <message>
        <source>Tile %1 of the Tiled map has no “character” property in an embedded tileset.</source>
        <translation>La tuile %1 de la carte Tiled n’a pas de propriété «&#xa0;character&#xa0;» dans un jeu de tuiles intégré.</translation>
    </message>
    <message>
        <source>The layer format “%1” cannot be read. In Tiled&apos;s map properties, choose CSV.</source>
        <translation>Le format de calque «&#xa0;%1&#xa0;» ne peut pas être lu. Dans Tiled, choisissez CSV dans les propriétés de la carte.</translation>
    </message>
    <message>
        <source>The map was resized in Tiled. Check any coordinates in its header.</source>
        <translation>La carte a été redimensionnée dans Tiled. Vérifiez les coordonnées de son en-tête, s’il y en a.</translation>
    </message>
    <message>
        <source>The map has no start. Put one “%1” where the player begins.</source>
        <translation>La carte n’a pas de départ. Placez un «&#xa0;%1&#xa0;» là où le personnage commence.</translation>
    </message>
    <message>
        <source>The map has %1 at %2, which is not a tile.</source>
        <translation>En %2, la carte contient %1, qui n’est pas une tuile.</translation>
    </message>
    <message>
        <source>The map has %1 at %2, which is not a tile. It appears %3 times.</source>
        <translation>En %2, la carte contient %1, qui n’est pas une tuile. Ce caractère apparaît %3 fois.</translation>
    </message>
    <message>
        <source>A map needs at least one cell.</source>
        <translation>Une carte doit avoir au moins une case.</translation>
    </message>
    <message>
        <source>“%1” is not a button. Use left, right, up, down, jump, swap or attack=DEGREES.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un bouton. Utilisez left, right, up, down, jump, swap ou attack=DEGREES.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The seed must be one whole number from 0 to 4294967295.</source>
        <translation>La graine doit être un seul nombre entier, de 0 à 4294967295.</translation>
    </message>
    <message>
        <source>A line starts with a number of ticks, as in “30 right”.</source>
        <translation>Une ligne commence par un nombre de tics, comme dans «&#xa0;30 right&#xa0;».</translation>
    </message>
    <message>
        <source>The replay is longer than %1 ticks, which is the limit.</source>
        <translation>L’enregistrement dépasse la limite de %1 tics.</translation>
    </message>
    <message>
        <source>The next map, “%1”, was not found.</source>
        <translation>La carte suivante, «&#xa0;%1&#xa0;», est introuvable.</translation>
    </message>
    <message>
        <source>The next map, “%1”, cannot be played.</source>
        <translation>La carte suivante, «&#xa0;%1&#xa0;», n’est pas jouable.</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vide</translation>
    </message>
    <message>
        <source>Unknown tile</source>
        <translation>Tuile inconnue</translation>
    </message>
    <message>
        <source>a tab</source>
        <translation>une tabulation</translation>
    </message>
    <message>
        <source>the invisible character U+%1</source>
        <translation>le caractère invisible U+%1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The clipboard holds no map text.</source>
        <translation>Le presse-papiers ne contient pas de texte de carte.</translation>
    </message>
    <message numerus="yes">
        <source>The file has %n more like this.</source>
        <translation>
            <numerusform>Le fichier a %n autre problème de ce genre.</numerusform>
            <numerusform>Le fichier a %n autres problèmes de ce genre.</numerusform>
        </translation>
    </message>
    <message>
        <source>This file is in %1, which cannot hold “%2”.</source>
        <translation>Ce fichier est en %1, un encodage qui ne permet pas d’écrire «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The map is more than %1 cells wide or high, which is the limit.</source>
        <translation>La carte dépasse la limite de %1 cases en largeur ou en hauteur.</translation>
    </message>
    <message>
        <source>A map of %1 x %2 has more than %3 cells, which is the limit.</source>
        <translation>Une carte de %1 x %2 dépasse la limite de %3 cases.</translation>
    </message>
    <message>
        <source>This is a binary file, not a map. A map is plain text.</source>
        <translation>C’est un fichier binaire, pas une carte. Une carte est du texte brut.</translation>
    </message>
    <message>
        <source>The file is empty, so it holds no map.</source>
        <translation>Le fichier est vide&#xa0;: il ne contient donc pas de carte.</translation>
    </message>
    <message numerus="yes">
        <source>The target has no %1 (%2): %n became “%3”.</source>
        <translation>
            <numerusform>Le format cible n’a pas de %1 (%2)&#xa0;: %n case est devenue «&#xa0;%3&#xa0;».</numerusform>
            <numerusform>Le format cible n’a pas de %1 (%2)&#xa0;: %n cases sont devenues «&#xa0;%3&#xa0;».</numerusform>
        </translation>
    </message>
    <message>
        <source>The target has no tunnels: open edges become dead ends.</source>
        <translation>Le format cible n’a pas de tunnels&#xa0;: les bords ouverts deviennent des impasses.</translation>
    </message>
    <message>
        <source>The target holds no level name and no code.</source>
        <translation>Le format cible ne contient ni nom de niveau ni code.</translation>
    </message>
    <message>
        <source>The level was given a name and a code. Choose your own.</source>
        <translation>Le niveau a reçu un nom et un code. Choisissez les vôtres.</translation>
    </message>
    <message>
        <source>Bit rows hold no starts, so the hero and the ghosts were placed for you.</source>
        <translation>Les rangées de bits n’indiquent pas les départs&#xa0;: le personnage et les fantômes ont donc été placés pour vous.</translation>
    </message>
    <message numerus="yes">
        <source>They take the place of %n dot(s).</source>
        <translation>
            <numerusform>Ils prennent la place de %n pastille.</numerusform>
            <numerusform>Ils prennent la place de %n pastilles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bit rows can be 1 to %1 cells wide.</source>
        <translation>Les rangées de bits peuvent avoir de 1 à %1 cases de large.</translation>
    </message>
    <message>
        <source>The Python file has no assignment “%1 = …” made of plain numbers.</source>
        <translation>Le fichier Python n’a pas d’affectation «&#xa0;%1 = …&#xa0;» faite de simples nombres.</translation>
    </message>
    <message>
        <source>In “%1”, “%2” is not a whole number of at most %3 bits.</source>
        <translation>Dans «&#xa0;%1&#xa0;», «&#xa0;%2&#xa0;» n’est pas un nombre entier d’au plus %3 bits.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>Pastille</translation>
    </message>
    <message>
        <source>Power dot</source>
        <translation>Super-pastille</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>Personnage</translation>
    </message>
    <message>
        <source>Red ghost</source>
        <translation>Fantôme rouge</translation>
    </message>
    <message>
        <source>Pink ghost</source>
        <translation>Fantôme rose</translation>
    </message>
    <message>
        <source>Cyan ghost</source>
        <translation>Fantôme cyan</translation>
    </message>
    <message>
        <source>Orange ghost</source>
        <translation>Fantôme orange</translation>
    </message>
    <message>
        <source>Ghosts scatter to their corners at times</source>
        <translation>Les fantômes regagnent parfois leur coin</translation>
    </message>
    <message>
        <source>Eat every dot and keep away from the ghosts. After a power dot you can eat them, until just after they turn white.

Arrows or W, A, S, D: turn</source>
        <translation>Mangez toutes les pastilles et évitez les fantômes. Après une super-pastille, vous pouvez les manger, et encore un court instant une fois qu’ils sont devenus blancs.

Flèches, Z, Q, S, D ou W, A, S, D&#xa0;: tourner</translation>
    </message>
    <message>
        <source>Ghost maze</source>
        <translation>Labyrinthe à fantômes</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vies</translation>
    </message>
    <message>
        <source>The extra cells are cut in play; remove them, or lengthen the other rows.</source>
        <translation>En jeu, les cases en trop sont coupées&#xa0;; supprimez-les ou allongez les autres rangées.</translation>
    </message>
    <message>
        <source>The file is in UTF-16 or starts with a byte order mark, which a simple loader misreads. Rewrite it as UTF-8.</source>
        <translation>Le fichier est en UTF-16 ou commence par une marque d’ordre des octets (BOM), ce qu’un chargeur simple lit mal. Réécrivez-le en UTF-8.</translation>
    </message>
    <message>
        <source>It is floor in play.</source>
        <translation>En jeu, c’est du sol.</translation>
    </message>
    <message>
        <source>The dot at %1 is walled off, so the level cannot be won. Open a way to it, or erase it.</source>
        <translation>La pastille en %1 est emmurée&#xa0;: le niveau ne peut donc pas être gagné. Ouvrez un passage jusqu’à elle ou effacez-la.</translation>
    </message>
    <message>
        <source>The maze has no dots, so it cannot be won. Add some.</source>
        <translation>Le labyrinthe n’a pas de pastilles&#xa0;: il ne peut donc pas être gagné. Ajoutez-en.</translation>
    </message>
    <message>
        <source>Fill Corridors with Dots</source>
        <translation>Remplir les couloirs de pastilles</translation>
    </message>
    <message numerus="yes">
        <source>%n dot(s) cannot be reached.</source>
        <translation>
            <numerusform>%n pastille est inaccessible.</numerusform>
            <numerusform>%n pastilles sont inaccessibles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every dot can be reached. The monsters are left out.</source>
        <translation>Toutes les pastilles sont accessibles. Les monstres ne sont pas pris en compte.</translation>
    </message>
    <message>
        <source>Lines 3 and 4 must be the width and the height. To fit the rows, write %1 and %2.</source>
        <translation>Les lignes 3 et 4 doivent donner la largeur et la hauteur. D’après les rangées, écrivez %1 et %2.</translation>
    </message>
    <message>
        <source>The longest row has %1 cells but the width is %2. Raise the width to %1.</source>
        <translation>La plus longue rangée a %1 cases, mais la largeur est de %2. Portez la largeur à %1.</translation>
    </message>
    <message numerus="yes">
        <source>The maze has %n row(s) but the height is %1. Set the height to %n.</source>
        <translation>
            <numerusform>Le labyrinthe a %n rangée, mais la hauteur est de %1. Mettez la hauteur à %n.</numerusform>
            <numerusform>Le labyrinthe a %n rangées, mais la hauteur est de %1. Mettez la hauteur à %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>The maze is %1 x %2, and the original program holds 20 x 20. It plays here all the same.</source>
        <translation>Le labyrinthe mesure %1 x %2, et le programme d’origine se limite à 20 x 20. Il est tout de même jouable ici.</translation>
    </message>
    <message>
        <source>This is not a maze. A maze has a name, an 8-digit code, its width and height, and then its rows.</source>
        <translation>Ce n’est pas un labyrinthe. Un labyrinthe a un nom, un code à 8 chiffres, sa largeur et sa hauteur, puis ses rangées.</translation>
    </message>
    <message>
        <source>The first line must be the level&apos;s name.</source>
        <translation>La première ligne doit être le nom du niveau.</translation>
    </message>
    <message>
        <source>The original program holds a name of 8 characters with no spaces. It shows whole here.</source>
        <translation>Le programme d’origine limite le nom à 8 caractères, sans espaces. Ici, il s’affiche en entier.</translation>
    </message>
    <message>
        <source>The second line must be the level&apos;s code: exactly 8 digits.</source>
        <translation>La deuxième ligne doit être le code du niveau&#xa0;: exactement 8 chiffres.</translation>
    </message>
    <message>
        <source>The original program holds 50 levels. They all play here.</source>
        <translation>Le programme d’origine se limite à 50 niveaux. Ici, ils sont tous jouables.</translation>
    </message>
    <message>
        <source>The original program holds file names of 8 letters. This one works here all the same.</source>
        <translation>Le programme d’origine limite les noms de fichier à 8 lettres. Celui-ci fonctionne tout de même ici.</translation>
    </message>
    <message>
        <source>There is no file “%1” in this folder. Check its name, or remove the line.</source>
        <translation>Il n’y a pas de fichier «&#xa0;%1&#xa0;» dans ce dossier. Vérifiez son nom ou supprimez la ligne.</translation>
    </message>
    <message>
        <source>%1 has the code %2, as %3 does. Give each level its own.</source>
        <translation>%1 a le code %2, tout comme %3. Donnez à chaque niveau son propre code.</translation>
    </message>
    <message>
        <source>The campaign has no levels. Write one file name on each line.</source>
        <translation>La campagne n’a aucun niveau. Écrivez un nom de fichier par ligne.</translation>
    </message>
    <message>
        <source>This line is not of the form “key = value”.</source>
        <translation>Cette ligne n’est pas de la forme «&#xa0;clé = valeur&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from 0 to %2.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un nombre entier de 0 à %2.</translation>
    </message>
    <message>
        <source>This line is not a name followed by a number of points.</source>
        <translation>Cette ligne n’est pas un nom suivi d’un nombre de points.</translation>
    </message>
    <message>
        <source>A campaign can list only level files.</source>
        <translation>Une campagne ne peut contenir que des fichiers de niveau.</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Monstre</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>A level of this game has only a name and a code.</source>
        <translation>Un niveau de ce jeu n’a qu’un nom et un code.</translation>
    </message>
    <message>
        <source>A “*” there would be read as a wall.</source>
        <translation>À cet endroit, un «&#xa0;*&#xa0;» serait lu comme un mur.</translation>
    </message>
    <message>
        <source>Eat every dot. Far monsters come for you, and near ones wander. Each level that you finish gives a code to start there again.

Arrows or W, A, S, D: turn</source>
        <translation>Mangez toutes les pastilles. Les monstres éloignés vous poursuivent, et les plus proches errent au hasard. Chaque niveau terminé donne un code pour reprendre à cet endroit.

Flèches, Z, Q, S, D ou W, A, S, D&#xa0;: tourner</translation>
    </message>
    <message>
        <source>Monster maze</source>
        <translation>Labyrinthe à monstres</translation>
    </message>
    <message>
        <source>Spare lives</source>
        <translation>Vies en plus</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Hero&apos;s colour</source>
        <translation>Couleur du personnage</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fond</translation>
    </message>
    <message>
        <source>The background cannot be white: the dots would not show.</source>
        <translation>Le fond ne peut pas être blanc&#xa0;: on ne verrait pas les pastilles.</translation>
    </message>
    <message>
        <source>The background cannot have the hero&apos;s colour.</source>
        <translation>Le fond ne peut pas avoir la couleur du personnage.</translation>
    </message>
    <message>
        <source>There is no “---” line between the header and the rows. Add one above the first row.</source>
        <translation>Il n’y a pas de ligne «&#xa0;---&#xa0;» entre l’en-tête et les rangées. Ajoutez-en une au-dessus de la première rangée.</translation>
    </message>
    <message>
        <source>The map has no closing “---” line. Add one below the last row.</source>
        <translation>La carte n’a pas de ligne «&#xa0;---&#xa0;» finale. Ajoutez-en une sous la dernière rangée.</translation>
    </message>
    <message>
        <source>There is text after the closing “---”. It is kept, but a strict loader may refuse it. Move it into the header as a comment.</source>
        <translation>Il y a du texte après le «&#xa0;---&#xa0;» final. Il est conservé, mais un chargeur strict peut le refuser. Déplacez-le dans l’en-tête, en commentaire.</translation>
    </message>
    <message>
        <source>Row %1 has %2 cells but width is %3.</source>
        <translation>La rangée %1 a %2 cases, mais width vaut %3.</translation>
    </message>
    <message numerus="yes">
        <source>The same goes for %n other row(s).</source>
        <translation>
            <numerusform>Il en va de même pour %n autre rangée.</numerusform>
            <numerusform>Il en va de même pour %n autres rangées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Raise width to %1, or remove the last tile.</source>
        <translation>Portez width à %1 ou supprimez la dernière tuile.</translation>
    </message>
    <message>
        <source>Raise width to %1, or remove the tiles beyond it.</source>
        <translation>Portez width à %1 ou supprimez les tuiles qui dépassent.</translation>
    </message>
    <message numerus="yes">
        <source>The map has %n row(s) but height is %1.</source>
        <translation>
            <numerusform>La carte a %n rangée, mais height vaut %1.</numerusform>
            <numerusform>La carte a %n rangées, mais height vaut %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set height to %1, or remove %n row(s). An empty line is a row too.</source>
        <translation>
            <numerusform>Mettez height à %1 ou supprimez %n rangée. Une ligne vide compte aussi comme une rangée.</numerusform>
            <numerusform>Mettez height à %1 ou supprimez %n rangées. Une ligne vide compte aussi comme une rangée.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set height to %1, or add %n row(s).</source>
        <translation>
            <numerusform>Mettez height à %1 ou ajoutez %n rangée.</numerusform>
            <numerusform>Mettez height à %1 ou ajoutez %n rangées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write the rows between two “---” lines.</source>
        <translation>Écrivez les rangées entre deux lignes «&#xa0;---&#xa0;».</translation>
    </message>
    <message>
        <source>There are spaces after “---”, so a loader may not see the separator. Remove them.</source>
        <translation>Il y a des espaces après «&#xa0;---&#xa0;»&#xa0;: un chargeur risque de ne pas voir le séparateur. Supprimez-les.</translation>
    </message>
    <message>
        <source>Spaces make this row longer than the map&apos;s width of %1. Remove them.</source>
        <translation>Des espaces rendent cette rangée plus longue que la largeur de la carte, qui est de %1. Supprimez-les.</translation>
    </message>
    <message>
        <source>Rewrite the file as UTF-8, and load it with encoding=&quot;utf-8&quot;: Python on Windows does not by default.</source>
        <translation>Réécrivez le fichier en UTF-8 et chargez-le avec encoding=&quot;utf-8&quot;&#xa0;: sous Windows, Python ne le fait pas par défaut.</translation>
    </message>
    <message>
        <source>The file is in UTF-16.</source>
        <translation>Le fichier est en UTF-16.</translation>
    </message>
    <message>
        <source>The file is in Windows-1252.</source>
        <translation>Le fichier est en Windows-1252.</translation>
    </message>
    <message>
        <source>The file has no-break spaces, which look like spaces but are not.</source>
        <translation>Le fichier contient des espaces insécables, qui ressemblent à des espaces ordinaires mais n’en sont pas.</translation>
    </message>
    <message>
        <source>The file was encoded twice, which gives “Â£” for “£”.</source>
        <translation>Le fichier a été encodé deux fois, ce qui donne «&#xa0;Â£&#xa0;» au lieu de «&#xa0;£&#xa0;».</translation>
    </message>
    <message>
        <source>The file starts with an invisible byte order mark.</source>
        <translation>Le fichier commence par une marque d’ordre des octets (BOM) invisible.</translation>
    </message>
    <message>
        <source>%1 must be a whole number above 0, but it is “%2”.</source>
        <translation>%1 doit être un nombre entier supérieur à 0, mais vaut «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The header has no %1.</source>
        <translation>Il manque %1 dans l’en-tête.</translation>
    </message>
    <message>
        <source>To fit the rows, write “%1: %2”.</source>
        <translation>D’après les rangées, écrivez «&#xa0;%1: %2&#xa0;».</translation>
    </message>
    <message>
        <source>lines of the form “key: value” are expected</source>
        <translation>il faut des lignes de la forme «&#xa0;clé: valeur&#xa0;»</translation>
    </message>
    <message>
        <source>Write “%1”.</source>
        <translation>Écrivez «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The header is not valid YAML: %1. Check the indentation, colons and quotes here. Until then only its size and next map are read.</source>
        <translation>L’en-tête n’est pas du YAML valide&#xa0;: %1. Vérifiez ici l’indentation, les deux-points et les guillemets. En attendant, seules la taille et la carte suivante sont lues.</translation>
    </message>
    <message>
        <source>“%1” is already set on line %2, and that value is used. Remove one of the two.</source>
        <translation>La clé «&#xa0;%1&#xa0;» est déjà définie à la ligne %2, et c’est cette valeur qui compte. Supprimez l’une des deux.</translation>
    </message>
    <message>
        <source>A simple loader may misread this line. Write “%1”.</source>
        <translation>Un chargeur simple risque de mal lire cette ligne. Écrivez «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The basic dialect allows only “key: value” lines in the header.</source>
        <translation>Le dialecte de base n’accepte que des lignes «&#xa0;clé: valeur&#xa0;» dans l’en-tête.</translation>
    </message>
    <message>
        <source>This line is blank.</source>
        <translation>Cette ligne est vide.</translation>
    </message>
    <message>
        <source>This is a comment.</source>
        <translation>Ceci est un commentaire.</translation>
    </message>
    <message>
        <source>“%1” holds more than one value.</source>
        <translation>«&#xa0;%1&#xa0;» contient plusieurs valeurs.</translation>
    </message>
    <message>
        <source>A space must follow the colon.</source>
        <translation>Il faut une espace après le deux-points.</translation>
    </message>
    <message>
        <source>A colon must follow the key.</source>
        <translation>Il faut un deux-points après la clé.</translation>
    </message>
    <message>
        <source>This key must start at the left edge.</source>
        <translation>Cette clé doit commencer tout au début de la ligne.</translation>
    </message>
    <message>
        <source>This line is not of the form “key: value”.</source>
        <translation>Cette ligne n’est pas de la forme «&#xa0;clé: valeur&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is read as “%2”. Rename it, unless your game expects this spelling.</source>
        <translation>La clé «&#xa0;%1&#xa0;» est lue comme «&#xa0;%2&#xa0;». Renommez-la, sauf si votre jeu attend cette orthographe.</translation>
    </message>
    <message>
        <source>This is not a map. A map starts with “width: …” and “height: …”, and has its rows between two “---” lines.</source>
        <translation>Ce n’est pas une carte. Une carte commence par «&#xa0;width: …&#xa0;» et «&#xa0;height: …&#xa0;», et ses rangées sont entre deux lignes «&#xa0;---&#xa0;».</translation>
    </message>
    <message>
        <source>The header is past a limit: %1.</source>
        <translation>L’en-tête dépasse une limite&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Platformer</source>
        <translation>Jeu de plateforme</translation>
    </message>
    <message>
        <source>Next map</source>
        <translation>Carte suivante</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s), in the text</source>
        <translation>
            <numerusform>%n valeur, dans le texte</numerusform>
            <numerusform>%n valeurs, dans le texte</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is written by the editor as you resize and wire the map.</source>
        <translation>L’éditeur écrit lui-même «&#xa0;%1&#xa0;» quand vous redimensionnez et câblez la carte.</translation>
    </message>
    <message>
        <source>Drag a block of grass, crates or lava to give it a path.</source>
        <translation>Faites glisser un bloc d’herbe, de caisses ou de lave pour lui donner un trajet.</translation>
    </message>
    <message numerus="yes">
        <source>There is no room for %n arrow(s) on that side of the block.</source>
        <translation>
            <numerusform>Il n’y a pas de place pour %n flèche de ce côté du bloc.</numerusform>
            <numerusform>Il n’y a pas de place pour %n flèches de ce côté du bloc.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Épée</translation>
    </message>
    <message>
        <source>Bow</source>
        <translation>Arc</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Herbe</translation>
    </message>
    <message>
        <source>Half grass</source>
        <translation>Demi-herbe</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Caisse</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Pièce</translation>
    </message>
    <message>
        <source>Slime</source>
        <translation>Blob</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>Lave</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>Chauve-souris</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Interrupteur</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Path left</source>
        <translation>Trajet gauche</translation>
    </message>
    <message>
        <source>Path up</source>
        <translation>Trajet haut</translation>
    </message>
    <message>
        <source>Path right</source>
        <translation>Trajet droite</translation>
    </message>
    <message>
        <source>Path down</source>
        <translation>Trajet bas</translation>
    </message>
    <message>
        <source>It belongs to the extended dialect, and this map is checked as basic.</source>
        <translation>Ce caractère appartient au dialecte étendu, et cette carte est vérifiée selon le dialecte de base.</translation>
    </message>
    <message>
        <source>Use spaces: a tab counts as one cell, however wide it looks.</source>
        <translation>Utilisez des espaces&#xa0;: une tabulation compte pour une seule case, quelle que soit sa largeur à l’écran.</translation>
    </message>
    <message>
        <source>If your game has such a tile, define it in tilewright.yaml.</source>
        <translation>Si votre jeu a une telle tuile, définissez-la dans tilewright.yaml.</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>Vouliez-vous écrire «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>It is empty in play.</source>
        <translation>En jeu, la case est vide.</translation>
    </message>
    <message>
        <source>The slime at %1 needs grass under it, but there is %2. Put “=” or “-” below it, or move it.</source>
        <translation>Le blob en %1 doit avoir de l’herbe sous lui, mais il y a %2. Placez «&#xa0;=&#xa0;» ou «&#xa0;-&#xa0;» dessous, ou déplacez-le.</translation>
    </message>
    <message>
        <source>The slime at %1 is on a moving platform, which will not carry it. Move it to still ground.</source>
        <translation>Le blob en %1 est sur une plateforme mobile, qui ne l’emportera pas. Déplacez-le sur un sol fixe.</translation>
    </message>
    <message>
        <source>The arrows at %1 move nothing: behind the first one there is %2. Start them right next to a block, pointing away from it.</source>
        <translation>Les flèches en %1 ne déplacent rien&#xa0;: derrière la première, il y a %2. Faites-les partir juste à côté d’un bloc, pointées vers l’extérieur.</translation>
    </message>
    <message>
        <source>The arrows at %1 and those at %2 drive the same block, so it stays still. A block takes one line of arrows, or two opposite ones.</source>
        <translation>Les flèches en %1 et celles en %2 commandent le même bloc, qui reste donc immobile. Un bloc accepte une seule suite de flèches, ou deux suites opposées.</translation>
    </message>
    <message>
        <source>The map names a next map but has no exit to lead there. Add an “E”.</source>
        <translation>La carte indique une carte suivante, mais n’a pas de sortie pour y mener. Ajoutez un «&#xa0;E&#xa0;».</translation>
    </message>
    <message>
        <source>There is no file “%1” beside this map or in a folder above it. Check its name.</source>
        <translation>Il n’y a pas de fichier «&#xa0;%1&#xa0;» à côté de cette carte ni dans un dossier parent. Vérifiez son nom.</translation>
    </message>
    <message>
        <source>the edge of the map</source>
        <translation>le bord de la carte</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>du vide</translation>
    </message>
    <message>
        <source>“%1” (%2)</source>
        <translation>«&#xa0;%1&#xa0;» (%2)</translation>
    </message>
    <message>
        <source>“%1” must be a list. Start each of its entries with “- ”.</source>
        <translation>«&#xa0;%1&#xa0;» doit être une liste. Commencez chacune de ses entrées par «&#xa0;-&#xa0;» suivi d’une espace.</translation>
    </message>
    <message>
        <source>A gate&apos;s state must be “open” or “closed”.</source>
        <translation>L’état d’une grille doit être «&#xa0;open&#xa0;» ou «&#xa0;closed&#xa0;».</translation>
    </message>
    <message>
        <source>A switch&apos;s state must be “on” or “off”.</source>
        <translation>L’état d’un interrupteur doit être «&#xa0;on&#xa0;» ou «&#xa0;off&#xa0;».</translation>
    </message>
    <message>
        <source>This entry has no action. Add “action: open-gate”, “action: close-gate” or “action: disable”.</source>
        <translation>Cette entrée n’a pas d’action. Ajoutez «&#xa0;action: open-gate&#xa0;», «&#xa0;action: close-gate&#xa0;» ou «&#xa0;action: disable&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is not an action, so it does nothing in play. The actions are open-gate, close-gate and disable.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une action et n’a donc aucun effet en jeu. Les actions sont open-gate, close-gate et disable.</translation>
    </message>
    <message>
        <source>This entry needs an x and a y, both whole numbers.</source>
        <translation>Cette entrée doit avoir un x et un y, tous deux entiers.</translation>
    </message>
    <message>
        <source>There is no switch “^” at %1:</source>
        <translation>Il n’y a pas d’interrupteur «&#xa0;^&#xa0;» en %1&#xa0;:</translation>
    </message>
    <message>
        <source>There is no gate “|” at %1:</source>
        <translation>Il n’y a pas de grille «&#xa0;|&#xa0;» en %1&#xa0;:</translation>
    </message>
    <message>
        <source>there is %1.</source>
        <translation>on y trouve %1.</translation>
    </message>
    <message>
        <source>that is outside the map.</source>
        <translation>c’est en dehors de la carte.</translation>
    </message>
    <message>
        <source>The map has none. Paint one, or remove this entry.</source>
        <translation>La carte n’en a pas. Ajoutez cette tuile ou supprimez cette entrée.</translation>
    </message>
    <message>
        <source>y counts up from the bottom row, not down from the top: write x: %1, y: %2.</source>
        <translation>y se compte à partir de la rangée du bas, pas de celle du haut&#xa0;: écrivez x: %1, y: %2.</translation>
    </message>
    <message>
        <source>The nearest one is at x: %1, y: %2.</source>
        <translation>La tuile de ce type la plus proche est en x: %1, y: %2.</translation>
    </message>
    <message>
        <source>The switch at %1 does nothing. Wire it to a gate, or erase it.</source>
        <translation>L’interrupteur en %1 ne fait rien. Reliez-le à une grille par un câble ou effacez-le.</translation>
    </message>
    <message>
        <source>On: gate %1</source>
        <translation>Allumé&#xa0;: grille %1</translation>
    </message>
    <message>
        <source>Off: gate %1</source>
        <translation>Éteint&#xa0;: grille %1</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>La laisser</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>L’ouvrir</translation>
    </message>
    <message>
        <source>Close it</source>
        <translation>La fermer</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Au début</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Fermée</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a gate&apos;s state</comment>
        <translation>Ouverte</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Éteint</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Allumé</translation>
    </message>
    <message>
        <source>These two are already wired.</source>
        <translation>Un câble les relie déjà.</translation>
    </message>
    <message>
        <source>The header is not valid YAML, so no coordinates in it were updated.</source>
        <translation>L’en-tête n’est pas du YAML valide&#xa0;: ses coordonnées n’ont donc pas été mises à jour.</translation>
    </message>
    <message>
        <source>Cells moved, but the coordinates under these keys were not updated: %1.</source>
        <translation>Des cases ont bougé, mais les coordonnées sous ces clés n’ont pas été mises à jour&#xa0;: %1.</translation>
    </message>
    <message>
        <source>the key “%1”</source>
        <translation>la clé «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the header, which is not valid YAML</source>
        <translation>l’en-tête, qui n’est pas du YAML valide</translation>
    </message>
    <message>
        <source>the mistakes in tilewright.yaml</source>
        <translation>les erreurs de tilewright.yaml</translation>
    </message>
    <message>
        <source>the wiring on line %1</source>
        <translation>le câblage de la ligne %1</translation>
    </message>
    <message>
        <source>%1 and more</source>
        <translation>%1, entre autres</translation>
    </message>
    <message>
        <source>No exit can be reached.</source>
        <translation>Aucune sortie n’est accessible.</translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s) cannot be reached.</source>
        <translation>
            <numerusform>%n pièce est inaccessible.</numerusform>
            <numerusform>%n pièces sont inaccessibles.</numerusform>
        </translation>
    </message>
    <message>
        <source>The coins at %1 and %2 cannot both be collected: there is no way from either to the other.</source>
        <translation>Les pièces en %1 et en %2 ne peuvent pas être ramassées toutes les deux&#xa0;: aucun chemin ne mène de l’une à l’autre.</translation>
    </message>
    <message>
        <source>The level can be won.</source>
        <translation>Le niveau peut être gagné.</translation>
    </message>
    <message>
        <source>Time ran out with neither a winning run nor a proof that there is none.</source>
        <translation>Le temps s’est écoulé sans donner ni partie gagnante ni preuve qu’il n’en existe pas.</translation>
    </message>
    <message>
        <source>“%1” is not a key here. The keys are: %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une clé valable ici. Les clés sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Lines of the form “key: value” are expected here.</source>
        <translation>Il faut ici des lignes de la forme «&#xa0;clé: valeur&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” must be a list, such as [a, b].</source>
        <translation>«&#xa0;%1&#xa0;» doit être une liste, comme [a, b].</translation>
    </message>
    <message>
        <source>A tile is one character, but “%1” is not. Put signs such as * or - in quotes.</source>
        <translation>Une tuile est un seul caractère, ce qui n’est pas le cas de «&#xa0;%1&#xa0;». Mettez les signes comme * ou - entre guillemets.</translation>
    </message>
    <message>
        <source>This is not valid YAML: %1.</source>
        <translation>Ce n’est pas du YAML valide&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Impossible de lire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Impossible d’écrire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>son dossier n’existe pas</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>ce n’est pas un fichier ordinaire</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>il est en lecture seule</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>ce fichier n’existe pas</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>c’est un dossier</translation>
    </message>
    <message>
        <source>The file has more than %1 lines, which is the limit.</source>
        <translation>Le fichier dépasse la limite de %1 lignes.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB, which is the limit.</source>
        <translation>Le fichier dépasse la limite de %1 Mio.</translation>
    </message>
    <message>
        <source>a second YAML document starts here</source>
        <translation>un second document YAML commence ici</translation>
    </message>
    <message>
        <source>values are nested more than %1 deep</source>
        <translation>les valeurs sont imbriquées sur plus de %1 niveaux</translation>
    </message>
    <message>
        <source>it is larger than %1 MiB</source>
        <translation>sa taille dépasse %1 Mio</translation>
    </message>
    <message>
        <source>The YAML at line %1 cannot be read, so it was left alone. Mend it in the text first.</source>
        <translation>Le YAML de la ligne %1 est illisible et n’a donc pas été modifié. Corrigez-le d’abord dans le texte.</translation>
    </message>
    <message>
        <source>The map is too large to solve while you edit. Use “tilewright solve”.</source>
        <translation>La carte est trop grande pour être résolue pendant que vous la modifiez. Utilisez «&#xa0;tilewright solve&#xa0;».</translation>
    </message>
    <message>
        <source>%1 at %2 cannot be reached.</source>
        <translation>%1 en %2&#xa0;: inaccessible.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Best scores</source>
        <translation>Meilleurs scores</translation>
    </message>
    <message>
        <source>The picture would be %1 x %2 pixels. The limit is %3 a side and %4 million in all: choose a smaller cell size.</source>
        <translation>L’image ferait %1 x %2 pixels. La limite est de %3 par côté et de %4 millions en tout&#xa0;: choisissez des cases plus petites.</translation>
    </message>
    <message>
        <source>Leave out the problems with these codes.</source>
        <translation>Ignore les problèmes qui ont ces codes.</translation>
    </message>
    <message>
        <source>Pass over the files that match. May be repeated.</source>
        <translation>Ignore les fichiers qui correspondent au motif. Peut être répété.</translation>
    </message>
    <message>
        <source>Use the basic dialect: only the original tiles, and a strict header.</source>
        <translation>Utilise le dialecte de base&#xa0;: les tuiles d’origine seulement, et un en-tête strict.</translation>
    </message>
    <message>
        <source>Use this project file, or none, instead of the nearest tilewright.yaml.</source>
        <translation>Utilise ce fichier de projet, ou aucun (none), au lieu du tilewright.yaml le plus proche.</translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation>Affiche la version.</translation>
    </message>
    <message>
        <source>A file name is missing.</source>
        <translation>Il manque un nom de fichier.</translation>
    </message>
    <message>
        <source>There are too many file names.</source>
        <translation>Il y a trop de noms de fichier.</translation>
    </message>
    <message>
        <source>Usage: tilewright %1</source>
        <translation>Utilisation&#xa0;: tilewright %1</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Options&#xa0;:</translation>
    </message>
    <message>
        <source>Reports the mistakes in maps. A PATH is a file, a folder to search, or - for standard input.
Exit status: 0 fine, 1 a map has errors, 2 wrong usage or an unreadable file.</source>
        <translation>Signale les erreurs des cartes. PATH est un fichier, un dossier à parcourir, ou - pour l’entrée standard.
Code de sortie&#xa0;: 0 tout va bien, 1 une carte a des erreurs, 2 mauvaise utilisation ou fichier illisible.</translation>
    </message>
    <message>
        <source>Fail on warnings too.</source>
        <translation>Échoue aussi en cas d’avertissement.</translation>
    </message>
    <message>
        <source>How to print the results.</source>
        <translation>Le format d’affichage des résultats.</translation>
    </message>
    <message>
        <source>The format must be text, json or github.</source>
        <translation>Le format doit être text, json ou github.</translation>
    </message>
    <message>
        <source>Cannot list the folder %1.</source>
        <translation>Impossible de lister le dossier %1.</translation>
    </message>
    <message>
        <source>Checking file %1 of %2</source>
        <translation>Vérification du fichier %1 sur %2</translation>
    </message>
    <message>
        <source>There is no map in the folder %1.</source>
        <translation>Il n’y a aucune carte dans le dossier %1.</translation>
    </message>
    <message>
        <source>Writes a map in the format that the extension of OUT names: its own, .json, .png or .tmx,
and for mazes .lay, .map or .py. IN may also be a .tmx or a .py file.</source>
        <translation>Écrit une carte dans le format qu’indique l’extension de OUT&#xa0;: le sien, .json, .png ou .tmx,
et pour les labyrinthes .lay, .map ou .py. IN peut aussi être un fichier .tmx ou .py.</translation>
    </message>
    <message>
        <source>The size of a cell in a .png picture. The default is 32.</source>
        <translation>La taille d’une case dans une image .png. Par défaut, 32.</translation>
    </message>
    <message>
        <source>The cell size must be a whole number from 1 to %1.</source>
        <translation>La taille d’une case doit être un nombre entier de 1 à %1.</translation>
    </message>
    <message>
        <source>%1: would fix %2 (add --write to do it)</source>
        <translation>%1&#xa0;: corrigerait %2 (ajoutez --write pour le faire)</translation>
    </message>
    <message>
        <source>%1: fixed %2</source>
        <translation>%1&#xa0;: correction de %2</translation>
    </message>
    <message>
        <source>Mends what can be mended without moving a tile, then reports as check does.
Files are rewritten in place; a folder only with --write; - goes to standard output.</source>
        <translation>Corrige ce qui peut l’être sans déplacer de tuile, puis fait le même rapport que check.
Les fichiers sont réécrits sur place&#xa0;; un dossier, seulement avec --write&#xa0;; - va sur la sortie standard.</translation>
    </message>
    <message>
        <source>Print a unified diff and write nothing.</source>
        <translation>Affiche un diff unifié et n’écrit rien.</translation>
    </message>
    <message>
        <source>Rewrite the maps in folders too.</source>
        <translation>Réécrit aussi les cartes des dossiers.</translation>
    </message>
    <message numerus="yes">
        <source>The inputs ended after %n tick(s).</source>
        <translation>
            <numerusform>Les entrées ont pris fin après %n tic.</numerusform>
            <numerusform>Les entrées ont pris fin après %n tics.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Game over after %n tick(s).</source>
        <translation>
            <numerusform>Partie perdue après %n tic.</numerusform>
            <numerusform>Partie perdue après %n tics.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won after %n tick(s).</source>
        <translation>
            <numerusform>Partie gagnée après %n tic.</numerusform>
            <numerusform>Partie gagnée après %n tics.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Score: %1. Lost %n time(s).</source>
        <translation>
            <numerusform>Score&#xa0;: %1. Perdu %n fois.</numerusform>
            <numerusform>Score&#xa0;: %1. Perdu %n fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>The seed for monsters, instead of the one in INPUTS.</source>
        <translation>La graine aléatoire des monstres, au lieu de celle de INPUTS.</translation>
    </message>
    <message>
        <source>Print a line of JSON for each tick.</source>
        <translation>Affiche une ligne de JSON par tic.</translation>
    </message>
    <message>
        <source>%1: %2, %3, %4, %5</source>
        <translation>%1&#xa0;: %2, %3, %4, %5</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) checked</source>
        <translation>
            <numerusform>%n fichier vérifié</numerusform>
            <numerusform>%n fichiers vérifiés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n erreur</numerusform>
            <numerusform>%n erreurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n avertissement</numerusform>
            <numerusform>%n avertissements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n passed over</source>
        <translation>
            <numerusform>%n ignoré</numerusform>
            <numerusform>%n ignorés</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 at %2 is undecided.</source>
        <translation>%1 en %2&#xa0;: résultat indéterminé.</translation>
    </message>
    <message>
        <source>Things to collect or touch: %1 of %2 can be reached.</source>
        <translation>Éléments à ramasser ou à toucher qui sont accessibles&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>Write the winning inputs there.</source>
        <translation>Écrit les entrées gagnantes dans ce fichier.</translation>
    </message>
    <message>
        <source>The seed for bats and blobs. The default is 0.</source>
        <translation>La graine aléatoire des chauves-souris et des blobs. Par défaut, 0.</translation>
    </message>
    <message>
        <source>The budget must be a number of seconds above 0.</source>
        <translation>Le budget doit être un nombre de secondes supérieur à 0.</translation>
    </message>
    <message>
        <source>Searching: %1 of %2 decided</source>
        <translation>Recherche&#xa0;: résultat connu pour %1 sur %2</translation>
    </message>
    <message>
        <source>The map has more than %1 different characters, which is too many for a tileset.</source>
        <translation>La carte a plus de %1 caractères différents&#xa0;: c’est trop pour un jeu de tuiles.</translation>
    </message>
    <message>
        <source>The map has no cells to draw.</source>
        <translation>La carte n’a aucune case à dessiner.</translation>
    </message>
    <message>
        <source>Start in full screen. F11 switches.</source>
        <translation>Démarre en plein écran. F11 change de mode.</translation>
    </message>
    <message>
        <source>“%1” cannot be played.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas jouable.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 est endommagé.</translation>
    </message>
    <message>
        <source>It is not valid JSON, or is from a later version of Tilewright.</source>
        <translation>Ce n’est pas du JSON valide, ou il vient d’une version plus récente de Tilewright.</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>Export terminé.</translation>
    </message>
    <message>
        <source>Imported as a new map.</source>
        <translation>Fichier importé comme nouvelle carte.</translation>
    </message>
    <message>
        <source>The map has %2 starts, and one is at %1. Keep one and erase the rest.</source>
        <translation>La carte a %2 départs, dont un en %1. Gardez-en un et effacez les autres.</translation>
    </message>
    <message>
        <source>Any ghost</source>
        <translation>Fantôme</translation>
    </message>
    <message>
        <source>If this “---” is meant to close the map, move the keys below it up into the header. Until then, it and they are read as rows.</source>
        <translation>Si ce «&#xa0;---&#xa0;» doit fermer la carte, remontez dans l’en-tête les clés qui le suivent. D’ici là, toutes ces lignes sont lues comme des rangées.</translation>
    </message>
    <message>
        <source>that cell is empty.</source>
        <translation>cette case est vide.</translation>
    </message>
    <message>
        <source>No tile will be cut off.</source>
        <translation>Aucune tuile ne sera coupée.</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) will be cut off.</source>
        <translation>
            <numerusform>%n tuile sera coupée.</numerusform>
            <numerusform>%n tuiles seront coupées.</numerusform>
        </translation>
    </message>
    <message>
        <source>No replay was written, since this verdict does not come with a run.</source>
        <translation>Aucun enregistrement n’a été écrit, car ce verdict ne s’accompagne d’aucune partie.</translation>
    </message>
    <message>
        <source>The layers of the Tiled map have more than %1 cells in all, which is the limit.</source>
        <translation>Les calques de la carte Tiled dépassent en tout la limite de %1 cases.</translation>
    </message>
    <message numerus="yes">
        <source>Row %1 has %n cell(s) but the first row has %2.</source>
        <translation>
            <numerusform>La rangée %1 a %n case, mais la première en a %2.</numerusform>
            <numerusform>La rangée %1 a %n cases, mais la première en a %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row %1 has %n cell(s) but the maze is %2 wide. The rest is floor; pad the row with spaces.</source>
        <translation>
            <numerusform>La rangée %1 a %n case, mais le labyrinthe en a %2 de large. Le reste est du sol&#xa0;; complétez la rangée avec des espaces.</numerusform>
            <numerusform>La rangée %1 a %n cases, mais le labyrinthe en a %2 de large. Le reste est du sol&#xa0;; complétez la rangée avec des espaces.</numerusform>
        </translation>
    </message>
    <message>
        <source>a tab is used to indent, and only spaces may be</source>
        <translation>une tabulation sert à indenter, alors qu’il faut des espaces</translation>
    </message>
    <message>
        <source>this does not line up with the entries above it</source>
        <translation>ceci n’est pas aligné sur les entrées précédentes</translation>
    </message>
    <message>
        <source>a “\” between double quotes must be written “\\”</source>
        <translation>entre guillemets doubles, un «&#xa0;\&#xa0;» s’écrit «&#xa0;\\&#xa0;»</translation>
    </message>
    <message>
        <source>a value that starts with a sign such as &amp; * ! | &gt; or % needs quotes</source>
        <translation>une valeur qui commence par un signe comme &amp; * ! | &gt; ou % doit être entre guillemets</translation>
    </message>
    <message>
        <source>a key has no “: ” after it</source>
        <translation>une clé n’est pas suivie d’un deux-points et d’une espace</translation>
    </message>
    <message>
        <source>a key is indented too far, or a value with “: ” in it has no quotes</source>
        <translation>une clé est trop indentée, ou une valeur qui contient un deux-points n’est pas entre guillemets</translation>
    </message>
    <message>
        <source>a “- ” must start its own line</source>
        <translation>le tiret d’une liste doit commencer sa propre ligne</translation>
    </message>
    <message>
        <source>a tab, “@”, “%” or “`” starts a key or a value</source>
        <translation>une clé ou une valeur commence par une tabulation, «&#xa0;@&#xa0;», «&#xa0;%&#xa0;» ou «&#xa0;`&#xa0;»</translation>
    </message>
    <message>
        <source>a quote is never closed</source>
        <translation>un guillemet n’est jamais refermé</translation>
    </message>
    <message>
        <source>a “,” or the closing “]” is missing</source>
        <translation>il manque une «&#xa0;,&#xa0;» ou le «&#xa0;]&#xa0;» final</translation>
    </message>
    <message>
        <source>a “,” or the closing “}” is missing</source>
        <translation>il manque une «&#xa0;,&#xa0;» ou le «&#xa0;}&#xa0;» final</translation>
    </message>
    <message>
        <source>a value is missing</source>
        <translation>il manque une valeur</translation>
    </message>
    <message>
        <source>This is a “.%1” file, not a map, even if it quotes one.</source>
        <translation>C’est un fichier «&#xa0;.%1&#xa0;», pas une carte, même s’il en cite une.</translation>
    </message>
    <message>
        <source>a map</source>
        <translation>une carte</translation>
    </message>
    <message>
        <source>a replay</source>
        <translation>un enregistrement</translation>
    </message>
    <message>
        <source>a grid that Tilewright exported</source>
        <translation>un quadrillage exporté par Tilewright</translation>
    </message>
    <message>
        <source>a Tiled map that Tilewright exported</source>
        <translation>une carte Tiled exportée par Tilewright</translation>
    </message>
    <message>
        <source>a program with a maze in bit rows</source>
        <translation>un programme contenant un labyrinthe en rangées de bits</translation>
    </message>
    <message>
        <source>%1 exists and is not %2, so it was left alone.</source>
        <translation>%1 existe et n’est pas %2&#xa0;: ce fichier n’a donc pas été modifié.</translation>
    </message>
    <message>
        <source>Every tile layer of the Tiled map is hidden. Show the one that holds the level.</source>
        <translation>Tous les calques de tuiles de la carte Tiled sont masqués. Affichez celui qui contient le niveau.</translation>
    </message>
    <message>
        <source>The layer “%1” is hidden, and was left out.</source>
        <translation>Le calque «&#xa0;%1&#xa0;» est masqué et a été omis.</translation>
    </message>
    <message>
        <source>The offset of the layer “%1” was left out: its tiles keep their cells.</source>
        <translation>Le décalage du calque «&#xa0;%1&#xa0;» a été omis&#xa0;: ses tuiles gardent leurs cases.</translation>
    </message>
    <message>
        <source>These properties were added in Tiled, and were left out: %1.</source>
        <translation>Ces propriétés ont été ajoutées dans Tiled et ont été omises&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The flip or turn of %n tile(s) was left out.</source>
        <translation>
            <numerusform>Le retournement ou la rotation de %n tuile a été omis.</numerusform>
            <numerusform>Le retournement ou la rotation de %n tuiles a été omis.</numerusform>
        </translation>
    </message>
    <message>
        <source>Assumes the course&apos;s physics, since there is no tilewright.yaml: %1.</source>
        <translation>La physique supposée est celle du cours, faute de tilewright.yaml&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>Non pris en compte&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Rows and columns that are open at both ends become tunnels. They work here, but Berkeley&apos;s own game fails on them.</source>
        <translation>Les rangées et les colonnes ouvertes aux deux bouts deviennent des tunnels. Ils fonctionnent ici, mais font échouer le jeu de Berkeley.</translation>
    </message>
    <message>
        <source>This looks like a layout of Berkeley&apos;s capture-the-flag contest, where “1” to “4” are the agents of two teams. That is another game: here they are ghosts.</source>
        <translation>Ce labyrinthe semble venir du concours de capture du drapeau de Berkeley, où les chiffres «&#xa0;1&#xa0;» à «&#xa0;4&#xa0;» sont les agents de deux équipes. C’est un autre jeu&#xa0;: ici, ce sont des fantômes.</translation>
    </message>
    <message>
        <source>This is not a maze. A layout is rows of “%” for walls and “.” for dots, with a “P” for the player.</source>
        <translation>Ce n’est pas un labyrinthe. Un labyrinthe est fait de rangées de «&#xa0;%&#xa0;» pour les murs et de «&#xa0;.&#xa0;» pour les pastilles, avec un «&#xa0;P&#xa0;» pour le joueur.</translation>
    </message>
    <message>
        <source>The rest is floor here, but Berkeley&apos;s own loader fails on a short row. End it with “%”, or with “_” for floor: an open end makes a tunnel, on which Berkeley&apos;s game fails too.</source>
        <translation>Ici, le reste est du sol, mais une rangée trop courte fait échouer le chargeur de Berkeley. Terminez-la par «&#xa0;%&#xa0;», ou par «&#xa0;_&#xa0;» pour du sol&#xa0;: un bout ouvert crée un tunnel, qui fait aussi échouer le jeu de Berkeley.</translation>
    </message>
    <message>
        <source>The maze has no dots.</source>
        <translation>Le labyrinthe n’a pas de pastilles.</translation>
    </message>
    <message>
        <source>Line %1 is read as the width, and line %2 as the height.</source>
        <translation>La ligne %1 est lue comme la largeur, et la ligne %2 comme la hauteur.</translation>
    </message>
    <message>
        <source>This blank line is passed over here, but the original program counts lines. Remove it.</source>
        <translation>Cette ligne vide est ignorée ici, mais le programme d’origine compte les lignes. Supprimez-la.</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Noir</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>Cyan</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Magenta</source>
        <translation>Magenta</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Marron</translation>
    </message>
    <message>
        <source>Light grey</source>
        <translation>Gris clair</translation>
    </message>
    <message>
        <source>Dark grey</source>
        <translation>Gris foncé</translation>
    </message>
    <message>
        <source>Light blue</source>
        <translation>Bleu clair</translation>
    </message>
    <message>
        <source>Light green</source>
        <translation>Vert clair</translation>
    </message>
    <message>
        <source>Light cyan</source>
        <translation>Cyan clair</translation>
    </message>
    <message>
        <source>Light red</source>
        <translation>Rouge clair</translation>
    </message>
    <message>
        <source>Light magenta</source>
        <translation>Magenta clair</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanc</translation>
    </message>
    <message>
        <source>The whole file is indented. It is read without the indent, which a loader would take for cells. Remove it.</source>
        <translation>Tout le fichier est indenté. Il est lu sans cette indentation, qu’un chargeur prendrait pour des cases. Supprimez-la.</translation>
    </message>
    <message>
        <source>This line of dashes may be a separator or a row, and the height fits neither. If it is a separator, write exactly “---”. If it is a row, add a “---” line beside it.</source>
        <translation>Cette ligne de tirets peut être un séparateur ou une rangée, et la hauteur ne correspond à aucun des deux cas. Si c’est un séparateur, écrivez exactement «&#xa0;---&#xa0;». Si c’est une rangée, ajoutez une ligne «&#xa0;---&#xa0;» à côté.</translation>
    </message>
    <message>
        <source>This line is read as a separator, but a loader knows only “---”. Write exactly three dashes.</source>
        <translation>Cette ligne est lue comme un séparateur, mais un chargeur ne connaît que «&#xa0;---&#xa0;». Écrivez exactement trois tirets.</translation>
    </message>
    <message>
        <source>The header cannot be read: %1.</source>
        <translation>L’en-tête est illisible&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Python&apos;s YAML loader does not read %1 as text.</source>
        <translation>Le chargeur YAML de Python ne lit pas %1 comme du texte.</translation>
    </message>
    <message>
        <source>Python&apos;s YAML loader refuses a list or a mapping as a key. Put it in quotes.</source>
        <translation>Le chargeur YAML de Python refuse une liste ou un dictionnaire comme clé. Mettez cette clé entre guillemets.</translation>
    </message>
    <message>
        <source>Python&apos;s YAML loader refuses %1 without quotes.</source>
        <translation>Le chargeur YAML de Python refuse %1 sans guillemets.</translation>
    </message>
    <message>
        <source>Python&apos;s YAML loader wants a space or a line end after “|” or “&gt;”.</source>
        <translation>Le chargeur YAML de Python exige une espace ou une fin de ligne après «&#xa0;|&#xa0;» ou «&#xa0;&gt;&#xa0;».</translation>
    </message>
    <message>
        <source>The “!” in %1 starts a YAML tag, which Python&apos;s YAML loader refuses or reads as a type.</source>
        <translation>Le «&#xa0;!&#xa0;» de %1 commence une étiquette YAML, que le chargeur YAML de Python refuse ou lit comme un type.</translation>
    </message>
    <message>
        <source>Remove it.</source>
        <translation>Supprimez-la.</translation>
    </message>
    <message>
        <source>Python&apos;s YAML loader refuses %1, or takes it for a line end. Remove it.</source>
        <translation>Le chargeur YAML de Python refuse %1, ou le prend pour une fin de ligne. Supprimez ce caractère.</translation>
    </message>
    <message>
        <source>Python&apos;s YAML loader refuses a tab here. Write a space.</source>
        <translation>Le chargeur YAML de Python refuse une tabulation à cet endroit. Écrivez une espace.</translation>
    </message>
    <message>
        <source>Python&apos;s YAML loader reads %1 as text or as another number.</source>
        <translation>Le chargeur YAML de Python lit %1 comme du texte ou comme un autre nombre.</translation>
    </message>
    <message>
        <source>Python&apos;s YAML loader reads %1 as text, and not as on or off.</source>
        <translation>Le chargeur YAML de Python lit %1 comme du texte, et non comme on ou off.</translation>
    </message>
    <message>
        <source>Python compares a state letter for letter, so your game may not know %1.</source>
        <translation>Python compare un état lettre par lettre&#xa0;: votre jeu risque donc de ne pas reconnaître %1.</translation>
    </message>
    <message>
        <source>the action “%1”</source>
        <translation>l’action «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the dashes on line %1</source>
        <translation>les tirets de la ligne %1</translation>
    </message>
    <message>
        <source>the keys below the rows</source>
        <translation>les clés sous les rangées</translation>
    </message>
    <message>
        <source>The map has no exit and no coin.</source>
        <translation>La carte n’a ni sortie ni pièce.</translation>
    </message>
    <message>
        <source>No way to win was found that keeps clear of the tiles whose meaning is not known.</source>
        <translation>Aucun moyen de gagner n’a été trouvé qui évite les tuiles dont le sens est inconnu.</translation>
    </message>
    <message>
        <source>There is no image file “%1”. The path starts from the folder of tilewright.yaml.</source>
        <translation>Il n’y a pas de fichier image «&#xa0;%1&#xa0;». Le chemin part du dossier de tilewright.yaml.</translation>
    </message>
    <message>
        <source>a value that starts with “*” is a YAML alias, which Tilewright does not follow. Write the value out in full, or put it in quotes if it is text</source>
        <translation>une valeur qui commence par «&#xa0;*&#xa0;» est un alias YAML, que Tilewright ne suit pas. Écrivez la valeur en entier, ou mettez-la entre guillemets si c’est du texte</translation>
    </message>
    <message>
        <source>There is no way to win with what is understood.</source>
        <translation>Il n’y a aucun moyen de gagner avec ce qui est compris.</translation>
    </message>
    <message>
        <source>Not understood, and it could matter: %1.</source>
        <translation>Ce qui n’est pas compris et pourrait compter&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Choose another name, or add --force to replace it.</source>
        <translation>Choisissez un autre nom, ou ajoutez --force pour le remplacer.</translation>
    </message>
    <message>
        <source>nothing to solve</source>
        <translation>rien à résoudre</translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1.</source>
        <translation>Impossible d’écrire sur la sortie standard&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Place the hero first: the corridors are those that the player can reach.</source>
        <translation>Placez d’abord le personnage : les couloirs sont ceux qu’il peut atteindre.</translation>
    </message>
    <message>
        <source>The player has gone on to the map “%1”.</source>
        <translation>Le personnage est passé à la carte « %1 ».</translation>
    </message>
    <message>
        <source>Monsters&apos; targets</source>
        <translation>Cibles des monstres</translation>
    </message>
    <message>
        <source>Flying monster</source>
        <translation>Monstre volant</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>Danger</translation>
    </message>
    <message>
        <source>Decoration</source>
        <translation>Décor</translation>
    </message>
    <message>
        <source>Walking monster</source>
        <translation>Monstre marcheur</translation>
    </message>
    <message>
        <source>Running speed</source>
        <translation>Vitesse de course</translation>
    </message>
    <message>
        <source>Jumping speed</source>
        <translation>Vitesse de saut</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravité</translation>
    </message>
    <message>
        <source>Speed of platforms</source>
        <translation>Vitesse des plateformes</translation>
    </message>
    <message>
        <source>Dialect</source>
        <translation>Dialecte</translation>
    </message>
    <message>
        <source>Extended</source>
        <translation>Étendu</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>Physique</translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation>«&#xa0;%1&#xa0;» doit valoir l’un de ces mots&#xa0;: %2.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un nombre entier de %2 à %3.</translation>
    </message>
    <message>
        <source>It can also be “%1”.</source>
        <translation>Il peut aussi valoir «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The usual value is used instead.</source>
        <translation>La valeur habituelle est utilisée à la place.</translation>
    </message>
    <message>
        <source>This game has no solver.</source>
        <translation>Ce jeu n’a pas de solveur.</translation>
    </message>
    <message>
        <source>It needs at least %1.</source>
        <translation>Il en faut au moins %1.</translation>
    </message>
    <message>
        <source>It must have none or %1.</source>
        <translation>Il en faut %1, ou pas du tout.</translation>
    </message>
    <message>
        <source>It must have exactly %1.</source>
        <translation>Il en faut exactement %1.</translation>
    </message>
    <message>
        <source>It may have at most %1.</source>
        <translation>Il peut y en avoir au plus %1.</translation>
    </message>
    <message>
        <source>The map has %1 of “%2” (%3).</source>
        <translation>La carte contient %1 fois «&#xa0;%2&#xa0;» (%3).</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Add “key: value”</source>
        <translation>Ajouter «&#xa0;clé: valeur&#xa0;»</translation>
    </message>
    <message>
        <source>Write a key, a colon and a value, as in “speed: 2”.</source>
        <translation>Écrivez une clé, un deux-points et une valeur, comme dans «&#xa0;speed: 2&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a list of objects.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être le nom d’une liste d’objets.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Portée de vue</translation>
    </message>
    <message>
        <source>Chasing monster</source>
        <translation>Monstre poursuivant</translation>
    </message>
    <message>
        <source>Flies straight at the player, through walls, while the player is in sight.</source>
        <translation>Vole droit sur le personnage, à travers les murs, tant qu’il est en vue.</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Point de reprise</translation>
    </message>
    <message>
        <source>A loss returns the game to when the player last came to one.</source>
        <translation>Après une défaite, la partie reprend au moment où le personnage en a atteint un pour la dernière fois.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Taken on contact. With no exit, taking them all wins.</source>
        <translation>Se ramasse au contact. S’il n’y a pas de sortie, tout ramasser fait gagner.</translation>
    </message>
    <message>
        <source>Vanishes after</source>
        <translation>Disparaît après</translation>
    </message>
    <message>
        <source>Returns after (0: never)</source>
        <translation>Revient après (0&#xa0;: jamais)</translation>
    </message>
    <message>
        <source>Crumbling block</source>
        <translation>Bloc friable</translation>
    </message>
    <message>
        <source>Solid, but vanishes soon after the player stands on it.</source>
        <translation>Solide, mais disparaît peu après que le personnage s’y est posé.</translation>
    </message>
    <message>
        <source>Wins the level.</source>
        <translation>Fait gagner le niveau.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Rayon d’action</translation>
    </message>
    <message>
        <source>Wanders through everything, around where it starts.</source>
        <translation>Erre autour de son point de départ, en traversant tout.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Key</source>
        <comment>that opens a lock</comment>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Taken on contact. Opens the locks of its group.</source>
        <translation>Se ramasse au contact. Ouvre les serrures de son groupe.</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Serrure</translation>
    </message>
    <message>
        <source>A wall until the player has a key of its group.</source>
        <translation>Un mur, tant que le personnage n’a pas de clé de son groupe.</translation>
    </message>
    <message>
        <source>Solid on every side.</source>
        <translation>Solide de tous les côtés.</translation>
    </message>
    <message>
        <source>Touching it loses, whatever the player&apos;s health.</source>
        <translation>Son contact fait perdre, quelle que soit la santé du personnage.</translation>
    </message>
    <message>
        <source>One-way platform</source>
        <translation>Plateforme à sens unique</translation>
    </message>
    <message>
        <source>Solid only to feet that come from above.</source>
        <translation>Solide seulement pour qui arrive par le haut.</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Up and Down climb it. Its top is no floor.</source>
        <translation>On y grimpe avec Haut et Bas. Son sommet n’est pas un sol.</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Lien</translation>
    </message>
    <message>
        <source>Invisible and not solid, but joins the parts of a moving platform.</source>
        <translation>Invisible et non solide, mais relie les parties d’une plateforme mobile.</translation>
    </message>
    <message>
        <source>Does nothing.</source>
        <translation>Ne fait rien.</translation>
    </message>
    <message>
        <source>Something else</source>
        <translation>Autre chose</translation>
    </message>
    <message>
        <source>Tilewright cannot play it, so no verdict relies on what it does.</source>
        <translation>Tilewright ne sait pas simuler cette tuile&#xa0;: aucun verdict ne repose donc sur ce qu’elle fait.</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portail</translation>
    </message>
    <message>
        <source>A map has two. Touching one stands the player in the other.</source>
        <translation>Une carte en a deux. Toucher l’un place le personnage dans l’autre.</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Bouclier</translation>
    </message>
    <message>
        <source>Taken on contact. Monsters then spare the player for a while.</source>
        <translation>Se ramasse au contact. Les monstres épargnent alors le personnage un moment.</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Ressort</translation>
    </message>
    <message>
        <source>Solid. Standing on it makes the player jump.</source>
        <translation>Solide. Fait sauter le personnage qui s’y pose.</translation>
    </message>
    <message>
        <source>Hopping speed</source>
        <translation>Vitesse des bonds</translation>
    </message>
    <message>
        <source>Walks to and fro on its stretch of ground, and may hop.</source>
        <translation>Va et vient sur sa portion de sol, et peut faire des bonds.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>%1 at %2 needs %3 under it, but there is %4. Put that below it, or move it.</source>
        <translation>%1 en %2&#xa0;: il faut %3 en dessous, mais il y a %4. Placez dessous ce qu’il faut, ou déplacez cette tuile.</translation>
    </message>
    <message>
        <source>%2 at %1 is on a moving platform, which will not carry it. Move it to still ground.</source>
        <translation>%2 en %1&#xa0;: cette tuile est sur une plateforme mobile, qui ne l’emportera pas. Placez-la sur un sol fixe.</translation>
    </message>
    <message>
        <source>When killed: gate %1</source>
        <translation>À sa mort&#xa0;: grille %1</translation>
    </message>
    <message>
        <source>A wire goes from a switch, or from a monster, to a gate.</source>
        <translation>Un câble va d’un interrupteur, ou d’un monstre, à une grille.</translation>
    </message>
    <message>
        <source>Reach the exit, or collect every coin if there is none. Keep away from monsters and hazards.

Arrows or A and D: run
Space, Up or W: jump
Up and Down: climb
Left click or X: attack (hold Up or Down to aim)
Right click or C: swap sword and bow</source>
        <translation>Atteignez la sortie ou, s’il n’y en a pas, ramassez toutes les pièces. Évitez les monstres et les dangers.

Flèches, Q et D ou A et D&#xa0;: courir
Espace, Haut, Z ou W&#xa0;: sauter
Haut et Bas&#xa0;: grimper
Clic gauche ou X&#xa0;: attaquer (maintenez Haut ou Bas pour viser)
Clic droit ou C&#xa0;: alterner entre l’épée et l’arc</translation>
    </message>
    <message>
        <source>Hits to kill it</source>
        <translation>Coups pour le tuer</translation>
    </message>
    <message>
        <source>Climbing speed</source>
        <translation>Vitesse d’escalade</translation>
    </message>
    <message>
        <source>Speed of arrows</source>
        <translation>Vitesse des flèches</translation>
    </message>
    <message>
        <source>Gravity on arrows</source>
        <translation>Gravité des flèches</translation>
    </message>
    <message>
        <source>Time to jump after a ledge</source>
        <translation>Délai pour sauter après un bord</translation>
    </message>
    <message>
        <source>Jumps between landings</source>
        <translation>Sauts avant d’atterrir</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>Platforms carry the player</source>
        <translation>Les plateformes portent le personnage</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Toujours</translation>
    </message>
    <message>
        <source>Only at rest, as in Arcade</source>
        <translation>Seulement au repos, comme dans Arcade</translation>
    </message>
    <message>
        <source>The player&apos;s health</source>
        <translation>Santé du personnage</translation>
    </message>
    <message>
        <source>Exits work</source>
        <translation>Sorties actives</translation>
    </message>
    <message>
        <source>Once every coin is taken</source>
        <translation>Une fois toutes les pièces ramassées</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Armes</translation>
    </message>
    <message>
        <source>A sword and a bow</source>
        <translation>Une épée et un arc</translation>
    </message>
    <message>
        <source>No weapons</source>
        <translation>Aucune arme</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>px a tick</source>
        <translation>px par tic</translation>
    </message>
    <message>
        <source>ticks</source>
        <translation>tics</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Santé</translation>
    </message>
    <message>
        <source>%1 imports Arcade</source>
        <translation>%1 importe Arcade</translation>
    </message>
    <message>
        <source>%1 reads the arguments</source>
        <translation>%1 lit les arguments</translation>
    </message>
    <message>
        <source>maps there have errors, as a test&apos;s do</source>
        <translation>les cartes qui s’y trouvent ont des erreurs, comme celles d’un test</translation>
    </message>
    <message>
        <source>every level is written so, and the game&apos;s loader may rely on it</source>
        <translation>tous les niveaux sont écrits ainsi, et le chargeur du jeu en dépend peut-être</translation>
    </message>
    <message>
        <source>%1 has %2, which is out of range: it may be for a second and not a tick</source>
        <translation>%1 donne %2, ce qui est hors limites&#xa0;: c’est peut-être une valeur par seconde et non par tic</translation>
    </message>
    <message>
        <source>%1, but %2 has %3</source>
        <translation>%1, mais %2 donne %3</translation>
    </message>
    <message>
        <source>The installed Arcade has no “%1”. Check the name against your game&apos;s code.</source>
        <translation>La version installée d’Arcade n’a pas de «&#xa0;%1&#xa0;». Comparez ce nom à celui du code de votre jeu.</translation>
    </message>
    <message>
        <source>The image “%2” is larger than %1 MiB. Use a smaller one.</source>
        <translation>L’image «&#xa0;%2&#xa0;» dépasse %1 Mio. Utilisez-en une plus petite.</translation>
    </message>
    <message>
        <source>The image “%2” is more than %1 pixels wide or high. Use a smaller one.</source>
        <translation>L’image «&#xa0;%2&#xa0;» dépasse %1 pixels de large ou de haut. Utilisez-en une plus petite.</translation>
    </message>
    <message>
        <source>A frame of a sheet is written {file: sheet.png, size: [16, 16], at: [5, 3]}.</source>
        <translation>Une vignette d’une planche s’écrit {file: sheet.png, size: [16, 16], at: [5, 3]}.</translation>
    </message>
    <message>
        <source>This frame is outside the sheet, which has %1 columns and %2 rows of that size. They count from 0.</source>
        <translation>Cette vignette est hors de la planche, qui a %1 colonnes et %2 rangées de cette taille. Elles sont numérotées à partir de 0.</translation>
    </message>
    <message>
        <source>There is no level “%1”. The path starts from the folder of tilewright.yaml.</source>
        <translation>Il n’y a pas de niveau «&#xa0;%1&#xa0;». Le chemin part du dossier de tilewright.yaml.</translation>
    </message>
    <message>
        <source>No shell runs the command, so write its words as a list: [python3, main.py].</source>
        <translation>La commande n’est pas lancée par un shell&#xa0;: écrivez donc ses mots sous forme de liste, comme [python3, main.py].</translation>
    </message>
    <message>
        <source>“%1” must be a list such as [%2], of whole numbers from %3 to %4.</source>
        <translation>«&#xa0;%1&#xa0;» doit être une liste comme [%2], faite de nombres entiers de %3 à %4.</translation>
    </message>
    <message>
        <source>A box is [left, bottom, right, top], and this one must be at least %1 px wide and high.</source>
        <translation>Une boîte s’écrit [gauche, bas, droite, haut], et celle-ci doit faire au moins %1 px de large et de haut.</translation>
    </message>
    <message>
        <source>“min” cannot be more than “max”.</source>
        <translation>«&#xa0;min&#xa0;» ne peut pas dépasser «&#xa0;max&#xa0;».</translation>
    </message>
    <message>
        <source>A tile takes “like” or “is”, and not both. Remove one.</source>
        <translation>Une tuile accepte «&#xa0;like&#xa0;» ou «&#xa0;is&#xa0;», mais pas les deux. Supprimez l’un des deux.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Print the draft and write nothing.</source>
        <translation>Affiche l’ébauche et n’écrit rien.</translation>
    </message>
    <message>
        <source>Replace the project file if there is one.</source>
        <translation>Remplace le fichier de projet s’il existe.</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>Le dossier %1 n’existe pas.</translation>
    </message>
    <message>
        <source>%1 exists, so it was left alone. Add --print to see the draft, or --force to replace it.</source>
        <translation>%1 existe et n’a donc pas été modifié. Ajoutez --print pour voir l’ébauche, ou --force pour le remplacer.</translation>
    </message>
    <message>
        <source>Wrote %1. Check its guesses against your game.</source>
        <translation>%1 a été écrit. Vérifiez que ses suppositions correspondent à votre jeu.</translation>
    </message>
    <message numerus="yes">
        <source>Choose a behaviour for %n tile(s) with “is: unknown”, there or in the editor&apos;s Game Settings.</source>
        <translation>
            <numerusform>Indiquez ce que fait %n tuile marquée «&#xa0;is: unknown&#xa0;», dans ce fichier ou dans les réglages du jeu de l’éditeur.</numerusform>
            <numerusform>Indiquez ce que font les %n tuiles marquées «&#xa0;is: unknown&#xa0;», dans ce fichier ou dans les réglages du jeu de l’éditeur.</numerusform>
        </translation>
    </message>
    <message>
        <source>The player can get stuck at %1, unable to win or even to lose. Add a way out, or a hazard.</source>
        <translation>Le joueur peut rester coincé en %1, sans pouvoir gagner ni même perdre. Ajoutez une issue, ou un danger.</translation>
    </message>
    <message>
        <source>The run leaves a margin of %1 px or more everywhere.</source>
        <translation>Le parcours laisse partout une marge d’au moins %1 px.</translation>
    </message>
    <message>
        <source>It can be won, barely: the roomiest run found has only %1 px to spare at %2, and may fail in your game.</source>
        <translation>Gagnable, de justesse&#xa0;: le meilleur parcours trouvé n’a que %1 px de marge en %2, et peut échouer dans votre jeu.</translation>
    </message>
    <message>
        <source>erase %1 at %2</source>
        <translation>effacez %1 en %2</translation>
    </message>
    <message>
        <source>put %1 at %2</source>
        <translation>placez %1 en %2</translation>
    </message>
    <message>
        <source>To make it winnable, %1.</source>
        <translation>Pour le rendre gagnable, %1.</translation>
    </message>
    <message>
        <source>The exits need every coin, and there is no way to one from the coin at %1.</source>
        <translation>Les sorties exigent toutes les pièces, et aucune n’est accessible depuis la pièce en %1.</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Piège</translation>
    </message>
    <message>
        <source>Tight: %1 px</source>
        <translation>Juste&#xa0;: %1 px</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message numerus="yes">
        <source>The player can get stuck in %n cell(s).</source>
        <translation>
            <numerusform>Le joueur peut rester coincé dans %n case.</numerusform>
            <numerusform>Le joueur peut rester coincé dans %n cases.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file holds no map.</source>
        <translation>Le fichier ne contient pas de carte.</translation>
    </message>
    <message>
        <source>Solving file %1 of %2</source>
        <translation>Résolution du fichier %1 sur %2</translation>
    </message>
    <message>
        <source>There is no level to solve in %1.</source>
        <translation>Il n’y a aucun niveau à résoudre dans %1.</translation>
    </message>
    <message>
        <source>Solved: %1. Impossible: %2. Unknown: %3. Nothing to solve: %4.</source>
        <translation>Résolus&#xa0;: %1. Impossibles&#xa0;: %2. Indécis&#xa0;: %3. Rien à résoudre&#xa0;: %4.</translation>
    </message>
    <message>
        <source>Says whether levels can be won, and which coins and exits can be reached. A PATH is a file or a
folder. Uses every core, and under 1 GB for each level.
Exit status: 0 solved, 1 impossible or nothing to solve, 2 failure, 3 unknown.</source>
        <translation>Dit si les niveaux sont gagnables, et quelles pièces et sorties sont accessibles. Un PATH est un
fichier ou un dossier. Utilise tous les cœurs, et moins de 1 Go par niveau.
Code de sortie&#xa0;: 0 résolu, 1 impossible ou rien à résoudre, 2 échec, 3 indécis.</translation>
    </message>
    <message>
        <source>How long to search each level. The default is 10.</source>
        <translation>Durée de la recherche pour chaque niveau. 10 par défaut.</translation>
    </message>
    <message>
        <source>Look for a few changes that make an impossible level winnable.</source>
        <translation>Cherche quelques modifications qui rendent gagnable un niveau impossible.</translation>
    </message>
    <message>
        <source>A replay is of one level, so --replay takes only one.</source>
        <translation>Un enregistrement porte sur un seul niveau&#xa0;: --replay n’en accepte qu’un.</translation>
    </message>
    <message>
        <source>“.%1” is for another game, %2, whose tiles mean other things. PNG, JSON and TMX work for all.</source>
        <translation>«&#xa0;.%1&#xa0;» est le format d’un autre jeu, %2, dont les tuiles ont un autre sens. PNG, JSON et TMX conviennent à tous.</translation>
    </message>
    <message>
        <source>“%1” cannot be moved to the trash: %2.</source>
        <translation>Impossible de mettre «&#xa0;%1&#xa0;» à la corbeille&#xa0;: %2.</translation>
    </message>
    <message>
        <source>“%1” cannot be deleted: %2.</source>
        <translation>Impossible de supprimer «&#xa0;%1&#xa0;»&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>Impossible de créer le dossier %1.</translation>
    </message>
    <message>
        <source>“%1” cannot be moved: %2.</source>
        <translation>Impossible de déplacer «&#xa0;%1&#xa0;»&#xa0;: %2.</translation>
    </message>
    <message>
        <source>There is already a file called “%1”.</source>
        <translation>Il existe déjà un fichier nommé «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” has since been changed on the same lines.</source>
        <translation>«&#xa0;%1&#xa0;» a été modifié depuis, sur les mêmes lignes.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>“%1” comes after the rows, which must be last. Move it above them.</source>
        <translation>«&#xa0;%1&#xa0;» vient après la carte, qui doit être à la fin. Placez cette ligne au-dessus.</translation>
    </message>
    <message>
        <source>“%1” is set twice. Keep one.</source>
        <translation>«&#xa0;%1&#xa0;» est défini deux fois. N’en gardez qu’un.</translation>
    </message>
    <message>
        <source>“%1” needs three numbers from 0 to 255, such as 220,100,0.</source>
        <translation>«&#xa0;%1&#xa0;» attend trois nombres de 0 à 255, par exemple 220,100,0.</translation>
    </message>
    <message>
        <source>“%1” needs the path of a texture.</source>
        <translation>«&#xa0;%1&#xa0;» attend le chemin d’une texture.</translation>
    </message>
    <message>
        <source>There is no map here. After the six settings come rows of “1” for walls and “0” for floor.</source>
        <translation>Il n’y a pas de carte ici. Après les six réglages viennent des lignes de «&#xa0;1&#xa0;» pour les murs et de «&#xa0;0&#xa0;» pour le sol.</translation>
    </message>
    <message>
        <source>“%1” is not one of the settings NO, SO, WE, EA, F and C. Most loaders refuse it.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas l’un des réglages NO, SO, WE, EA, F et C. La plupart des programmes le refusent.</translation>
    </message>
    <message>
        <source>The setting “%1” is missing. Add it above the rows.</source>
        <translation>Le réglage «&#xa0;%1&#xa0;» manque. Ajoutez-le au-dessus de la carte.</translation>
    </message>
    <message>
        <source>There is a blank line between the rows. Remove it.</source>
        <translation>Il y a une ligne vide au milieu de la carte. Supprimez-la.</translation>
    </message>
    <message>
        <source>The map has no start, and no tile of the project is one. Give a tile “is: start”.</source>
        <translation>La carte n’a pas de départ, et aucune tuile du projet n’en est un. Donnez «&#xa0;is: start&#xa0;» à une tuile.</translation>
    </message>
    <message>
        <source>The file could not be read back after this. Its first and last rows need walls or floor.</source>
        <translation>Le fichier ne pourrait plus être relu. Sa première et sa dernière ligne doivent contenir des murs ou du sol.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, ligne %2&#xa0;: %3</translation>
    </message>
    <message numerus="yes">
        <source>This row has %n character(s) but the first has %1. Make them equal.</source>
        <translation>
            <numerusform>Cette ligne a %n caractère, mais la première en a %1. Donnez-leur la même longueur.</numerusform>
            <numerusform>Cette ligne a %n caractères, mais la première en a %1. Donnez-leur la même longueur.</numerusform>
        </translation>
    </message>
    <message>
        <source>It ends in spaces, which count.</source>
        <translation>Elle se termine par des espaces, qui comptent.</translation>
    </message>
    <message>
        <source>The wall round the map has a gap at %1. Put a wall there.</source>
        <translation>Le mur qui entoure la carte a une brèche en %1. Placez-y un mur.</translation>
    </message>
    <message>
        <source>The floor at %1 is open to the outside. Close it with a wall.</source>
        <translation>Le sol en %1 donne sur l’extérieur. Fermez-le par un mur.</translation>
    </message>
    <message>
        <source>The arrows at %1 move the ground too, %2 cells wide, since their platform touches it. Leave a gap between the two.</source>
        <translation>Les flèches en %1 déplacent aussi le sol, sur %2 cases de large, car leur plateforme le touche. Laissez un espace entre les deux.</translation>
    </message>
    <message>
        <source>After it is turned on</source>
        <translation>Une fois allumé</translation>
    </message>
    <message>
        <source>After it is turned off</source>
        <translation>Une fois éteint</translation>
    </message>
    <message>
        <source>It can be hit again</source>
        <translation>On peut le frapper de nouveau</translation>
    </message>
    <message>
        <source>It stays that way</source>
        <translation>Il reste ainsi</translation>
    </message>
    <message>
        <source>Only the &amp;Basic Tiles, Strictly</source>
        <translation>Les tuiles de &amp;base seulement, strictement</translation>
    </message>
    <message>
        <source>the arrows at %1, since %2 cannot move here</source>
        <translation>les flèches en %1, car %2 ne peut pas bouger ici</translation>
    </message>
    <message>
        <source>Bush</source>
        <translation>Buisson</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>Cristal</translation>
    </message>
    <message>
        <source>Opens</source>
        <translation>S’ouvre</translation>
    </message>
    <message>
        <source>Closes</source>
        <translation>Se ferme</translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation>Aventure</translation>
    </message>
    <message>
        <source>Crystals</source>
        <translation>Cristaux</translation>
    </message>
    <message>
        <source>Boomerang</source>
        <translation>Boomerang</translation>
    </message>
    <message numerus="yes">
        <source>%n crystal(s) cannot be reached.</source>
        <translation>
            <numerusform>%n cristal est inaccessible.</numerusform>
            <numerusform>%n cristaux sont inaccessibles.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” must be a list of entries, each starting with “-”.</source>
        <translation>«&#xa0;%1&#xa0;» doit être une liste d’entrées commençant chacune par «&#xa0;-&#xa0;».</translation>
    </message>
    <message>
        <source>A switch&apos;s state is “on” or “off”.</source>
        <translation>L’état d’un interrupteur est «&#xa0;on&#xa0;» ou «&#xa0;off&#xa0;».</translation>
    </message>
    <message>
        <source>This switch needs an “id”, by which gates name it.</source>
        <translation>Cet interrupteur a besoin d’un «&#xa0;id&#xa0;», par lequel les grilles le désignent.</translation>
    </message>
    <message>
        <source>Another switch has the id “%1” too. Rename one.</source>
        <translation>Un autre interrupteur a aussi l’identifiant «&#xa0;%1&#xa0;». Renommez l’un des deux.</translation>
    </message>
    <message>
        <source>This gate needs “open_if”, with a formula.</source>
        <translation>Cette grille a besoin de «&#xa0;open_if&#xa0;», avec une formule.</translation>
    </message>
    <message>
        <source>A formula has one key, which is one of: %1.</source>
        <translation>Une formule a une seule clé, parmi&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No switch has the id “%1”.</source>
        <translation>Aucun interrupteur n’a l’identifiant «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” takes a list of one formula.</source>
        <translation>«&#xa0;%1&#xa0;» attend une liste d’une formule.</translation>
    </message>
    <message>
        <source>“%1” takes a list of two formulas.</source>
        <translation>«&#xa0;%1&#xa0;» attend une liste de deux formules.</translation>
    </message>
    <message>
        <source>It is read as meant here, but your game may refuse it.</source>
        <translation>C’est compris ici, mais votre jeu pourrait le refuser.</translation>
    </message>
    <message>
        <source>This gate&apos;s formula has a mistake, and would be lost. Mend it in the text first.</source>
        <translation>La formule de cette grille contient une erreur et serait perdue. Corrigez-la d’abord dans le texte.</translation>
    </message>
    <message>
        <source>Drag from a switch to a gate.</source>
        <translation>Faites glisser d’un interrupteur vers une grille.</translation>
    </message>
    <message>
        <source>That switch already works this gate. Properties has the formula.</source>
        <translation>Cet interrupteur commande déjà cette grille. La formule est dans les propriétés.</translation>
    </message>
    <message>
        <source>and</source>
        <translation>et</translation>
    </message>
    <message>
        <source>or</source>
        <translation>ou</translation>
    </message>
    <message>
        <source>Open if</source>
        <translation>Ouverte si</translation>
    </message>
    <message>
        <source>(nothing)</source>
        <translation>(rien)</translation>
    </message>
    <message>
        <source>%1 is on</source>
        <translation>%1 est allumé</translation>
    </message>
    <message>
        <source>both of:</source>
        <translation>les deux&#xa0;:</translation>
    </message>
    <message>
        <source>either of:</source>
        <translation>l’un des deux&#xa0;:</translation>
    </message>
    <message>
        <source>not:</source>
        <translation>non&#xa0;:</translation>
    </message>
    <message>
        <source>(see Problems)</source>
        <translation>(voir Problèmes)</translation>
    </message>
    <message>
        <source>A switch needs a name that no other has.</source>
        <translation>Un interrupteur doit avoir un nom qu’aucun autre ne porte.</translation>
    </message>
    <message>
        <source>First goes</source>
        <translation>Part d’abord</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>Vers la droite</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Vers le haut</translation>
    </message>
    <message>
        <source>Where the player begins.</source>
        <translation>Là où le joueur commence.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>The player walks over it.</source>
        <translation>Le joueur marche dessus.</translation>
    </message>
    <message>
        <source>It is drawn, and does nothing.</source>
        <translation>Elle est dessinée et ne fait rien.</translation>
    </message>
    <message>
        <source>It does something in your game that Tilewright cannot play.</source>
        <translation>Elle fait dans votre jeu quelque chose que Tilewright ne sait pas jouer.</translation>
    </message>
    <message>
        <source>Touching it loses.</source>
        <translation>La toucher fait perdre.</translation>
    </message>
    <message>
        <source>The player must take them all.</source>
        <translation>Le joueur doit toutes les ramasser.</translation>
    </message>
    <message>
        <source>A wall, until a key of its group is taken.</source>
        <translation>Un mur, jusqu’à ce qu’une clé de son groupe soit ramassée.</translation>
    </message>
    <message>
        <source>Leads to the other one of the same character.</source>
        <translation>Mène à l’autre tuile du même caractère.</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Trou</translation>
    </message>
    <message>
        <source>The player falls in within 16 px of its middle.</source>
        <translation>Le joueur y tombe à moins de 16 px de son centre.</translation>
    </message>
    <message>
        <source>A weapon flips it.</source>
        <translation>Une arme le fait basculer.</translation>
    </message>
    <message>
        <source>Open while its formula holds.</source>
        <translation>Ouverte tant que sa formule est vraie.</translation>
    </message>
    <message>
        <source>Flies about its start, over everything.</source>
        <translation>Vole autour de son point de départ, par-dessus tout.</translation>
    </message>
    <message>
        <source>Blob</source>
        <translation>Blob</translation>
    </message>
    <message>
        <source>Wanders, and heads for the player on sight.</source>
        <translation>Erre, et fonce sur le joueur dès qu’il le voit.</translation>
    </message>
    <message>
        <source>Spinner</source>
        <translation>Toupie</translation>
    </message>
    <message>
        <source>Goes to and fro between walls.</source>
        <translation>Va et vient entre les murs.</translation>
    </message>
    <message>
        <source>%1 at %2 cannot be reached. Open a way to it, or erase it.</source>
        <translation>%1 en %2 est inaccessible. Ouvrez un passage, ou effacez cette tuile.</translation>
    </message>
    <message>
        <source>%1 at %2 can be reached only across the exit, which many games make a wall.</source>
        <translation>%1 en %2 n’est accessible qu’en traversant la sortie, dont beaucoup de jeux font un mur.</translation>
    </message>
    <message>
        <source>The map has a space at %1, which is not a tile. Floor is “%2”.</source>
        <translation>La carte a une espace en %1, ce qui n’est pas une tuile. Le sol s’écrit «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>North wall</source>
        <translation>Mur nord</translation>
    </message>
    <message>
        <source>South wall</source>
        <translation>Mur sud</translation>
    </message>
    <message>
        <source>West wall</source>
        <translation>Mur ouest</translation>
    </message>
    <message>
        <source>East wall</source>
        <translation>Mur est</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Plafond</translation>
    </message>
    <message>
        <source>Grid game</source>
        <translation>Jeu de cases</translation>
    </message>
    <message>
        <source>Take every coin, and then reach the exit.

Arrows or W, A, S, D: step</source>
        <translation>Ramassez toutes les pièces, puis gagnez la sortie.

Flèches ou W, A, S, D&#xa0;: avancer d’une case</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>its maps look like it</source>
        <translation>ses cartes y ressemblent</translation>
    </message>
    <message>
        <source>your choice</source>
        <translation>votre choix</translation>
    </message>
    <message>
        <source>a guess: or platformer, adventure, grid</source>
        <translation>une supposition&#xa0;; sinon platformer, adventure, grid</translation>
    </message>
    <message>
        <source>the levels are blocks of characters</source>
        <translation>les niveaux sont des blocs de caractères</translation>
    </message>
    <message>
        <source>where they were found</source>
        <translation>là où ils ont été trouvés</translation>
    </message>
    <message>
        <source>a guess: it fills most of the room</source>
        <translation>une supposition&#xa0;: il remplit presque tout l’espace</translation>
    </message>
    <message>
        <source>found in the maps</source>
        <translation>trouvé dans les cartes</translation>
    </message>
    <message>
        <source>Describes this game to Tilewright. Each comment says where a drafted value came from.</source>
        <translation>Décrit ce jeu à Tilewright. Chaque commentaire indique d’où vient une valeur proposée.</translation>
    </message>
    <message>
        <source>The link in “%1” cannot be rewritten.</source>
        <translation>Impossible de réécrire le lien de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The levels of a campaign must stay in its folder.</source>
        <translation>Les niveaux d’une campagne doivent rester dans son dossier.</translation>
    </message>
    <message>
        <source>“%1” is no longer one of the project&apos;s levels.</source>
        <translation>«&#xa0;%1&#xa0;» ne fait plus partie des niveaux du projet.</translation>
    </message>
    <message>
        <source>These levels are of different games.</source>
        <translation>Ces niveaux appartiennent à des jeux différents.</translation>
    </message>
    <message>
        <source>A level cannot follow itself.</source>
        <translation>Un niveau ne peut pas se suivre lui-même.</translation>
    </message>
    <message>
        <source>“%1” cannot be changed.</source>
        <translation>Impossible de modifier «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The settings of this game, for Tilewright.</source>
        <translation>Les réglages de ce jeu, pour Tilewright.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) will change.</source>
        <translation>
            <numerusform>%n case va changer.</numerusform>
            <numerusform>%n cases vont changer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more of this kind</source>
        <translation>
            <numerusform>%n autre du même type</numerusform>
            <numerusform>%n autres du même type</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more level(s)</source>
        <translation>
            <numerusform>Et %n autre niveau</numerusform>
            <numerusform>Et %n autres niveaux</numerusform>
        </translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>Can be won</source>
        <translation>Gagnable</translation>
    </message>
    <message>
        <source>Can be won, barely</source>
        <translation>Gagnable, de justesse</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Ingagnable</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Indéterminé</translation>
    </message>
    <message>
        <source>Nothing to solve</source>
        <translation>Rien à résoudre</translation>
    </message>
    <message>
        <source>Leads to %1</source>
        <translation>Mène à %1</translation>
    </message>
    <message>
        <source>Leads to %1, which is missing</source>
        <translation>Mène à %1, qui est introuvable</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s), then a broken link: there is no “%1”</source>
        <translation>
            <numerusform>%n niveau, puis un lien rompu&#xa0;: «&#xa0;%1&#xa0;» n’existe pas</numerusform>
            <numerusform>%n niveaux, puis un lien rompu&#xa0;: «&#xa0;%1&#xa0;» n’existe pas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s), then a loop back to “%1”</source>
        <translation>
            <numerusform>%n niveau, puis une boucle vers «&#xa0;%1&#xa0;»</numerusform>
            <numerusform>%n niveaux, puis une boucle vers «&#xa0;%1&#xa0;»</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s), then on to “%1”</source>
        <translation>
            <numerusform>%n niveau, puis «&#xa0;%1&#xa0;»</numerusform>
            <numerusform>%n niveaux, puis «&#xa0;%1&#xa0;»</numerusform>
        </translation>
    </message>
    <message>
        <source>Not linked to any other level</source>
        <translation>Sans lien avec un autre niveau</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) in a row</source>
        <translation>
            <numerusform>%n niveau</numerusform>
            <numerusform>%n niveaux à la suite</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n niveau</numerusform>
            <numerusform>%n niveaux</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” has unsaved changes on the same lines. Save it first.</source>
        <translation>«&#xa0;%1&#xa0;» a des modifications non enregistrées sur les mêmes lignes. Enregistrez-le d’abord.</translation>
    </message>
    <message>
        <source>North start</source>
        <translation>Départ nord</translation>
    </message>
    <message>
        <source>South start</source>
        <translation>Départ sud</translation>
    </message>
    <message>
        <source>East start</source>
        <translation>Départ est</translation>
    </message>
    <message>
        <source>West start</source>
        <translation>Départ ouest</translation>
    </message>
    <message>
        <source>No mistakes in the file</source>
        <translation>Aucune erreur dans le fichier</translation>
    </message>
    <message>
        <source>Windows and pictures need the program %1, which cannot be started. This may be a build of the command line alone.</source>
        <translation>Les fenêtres et les images nécessitent le programme %1, qui ne peut pas être lancé. Seule la ligne de commande a peut-être été compilée.</translation>
    </message>
    <message>
        <source>Plays a map without a window. Each line of INPUTS is a number of ticks and the buttons held:
left, right, up, down, jump, swap, attack or attack=DEGREES.</source>
        <translation>Joue une carte sans fenêtre. Chaque ligne de INPUTS donne un nombre de ticks et les boutons tenus&#xa0;:
left, right, up, down, jump, swap, attack ou attack=DEGRÉS.</translation>
    </message>
    <message>
        <source>“%1” differs from the file&apos;s name in its capitals, so it is not found on Linux.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas les mêmes majuscules que le nom du fichier, qui serait donc introuvable sous Linux.</translation>
    </message>
    <message>
        <source>Another program, such as your game, may have it open.</source>
        <translation>Un autre programme, votre jeu par exemple, l’a peut-être ouvert.</translation>
    </message>
    <message>
        <source>With %1, it assumes: %2.</source>
        <translation>Avec %1, on suppose&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Spinner ↕</source>
        <translation>Toupie ↕</translation>
    </message>
    <message>
        <source>Spinner ↔</source>
        <translation>Toupie ↔</translation>
    </message>
    <message>
        <source>so_long .ber map</source>
        <translation>Carte .ber de so_long</translation>
    </message>
    <message>
        <source>cub3D .cub scene</source>
        <translation>Scène .cub de cub3D</translation>
    </message>
    <message>
        <source>This entry needs “x” and “y”, as whole numbers.</source>
        <translation>Cette entrée doit avoir «&#xa0;x&#xa0;» et «&#xa0;y&#xa0;», en nombres entiers.</translation>
    </message>
    <message>
        <source>This entry is for %1, where there is no such tile as “%2”. y counts up from the bottom row.</source>
        <translation>Cette entrée concerne %1, où il n’y a pas de tuile «&#xa0;%2&#xa0;». y se compte depuis la ligne du bas.</translation>
    </message>
    <message>
        <source>There is already an entry for %1. Keep one.</source>
        <translation>Il y a déjà une entrée pour %1. N’en gardez qu’une.</translation>
    </message>
    <message>
        <source>Has unsaved changes</source>
        <translation>A des modifications non enregistrées</translation>
    </message>
    <message>
        <source>No key in this level has the group of the lock “%1”.</source>
        <translation>Aucune clé de ce niveau n’est du groupe de la serrure «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The link “%1” in “%2” would lead to a nearer file of that name. Rename one of the two first.</source>
        <translation>Le lien «&#xa0;%1&#xa0;» de «&#xa0;%2&#xa0;» mènerait à un fichier plus proche du même nom. Renommez d’abord l’un des deux.</translation>
    </message>
    <message>
        <source>That folder is outside the project. To put a copy there, use Save As.</source>
        <translation>Ce dossier est hors du projet. Pour y mettre une copie, utilisez Enregistrer sous.</translation>
    </message>
    <message>
        <source>%1 is excluded, so it was not solved.</source>
        <translation>%1 est exclu et n’a donc pas été résolu.</translation>
    </message>
    <message>
        <source>“%1” says where the object is. Drag it on the map to change that.</source>
        <translation>«&#xa0;%1&#xa0;» indique où se trouve l’objet. Faites-le glisser sur la carte pour le déplacer.</translation>
    </message>
    <message>
        <source>This is read as a platformer, but it may be an adventure that has lost its “P”. Put that back, or write “game: platformer” in tilewright.yaml.</source>
        <translation>Ce fichier est lu comme un jeu de plates-formes, mais c’est peut-être une aventure qui a perdu son «&#xa0;P&#xa0;». Remettez-le, ou écrivez «&#xa0;game: platformer&#xa0;» dans tilewright.yaml.</translation>
    </message>
    <message>
        <source>%1 may have been edited since it was exported, so it was left alone.</source>
        <translation>%1 a peut-être été modifié depuis son export&#xa0;: il n’a donc pas été remplacé.</translation>
    </message>
    <message>
        <source>a picture just as Tilewright exported it</source>
        <translation>une image telle que Tilewright l’a exportée</translation>
    </message>
    <message>
        <source>The header of %1 is not the one that was exported to Tiled, so the file was left alone.</source>
        <translation>L’en-tête de %1 n’est pas celui qui a été exporté vers Tiled&#xa0;: le fichier n’a donc pas été remplacé.</translation>
    </message>
    <message>
        <source>The symbolic link “%1” cannot be made: %2.</source>
        <translation>Impossible de créer le lien symbolique «&#xa0;%1&#xa0;»&#xa0;: %2.</translation>
    </message>
    <message>
        <source>it is cut short or damaged</source>
        <translation>elle est tronquée ou abîmée</translation>
    </message>
    <message>
        <source>it is not a PNG, JPEG, XPM or SVG picture</source>
        <translation>ce n’est pas une image PNG, JPEG, XPM ou SVG</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>elle est vide</translation>
    </message>
    <message>
        <source>it cannot be read</source>
        <translation>elle est illisible</translation>
    </message>
    <message>
        <source>There is a blank line above the rows, which a loader takes for a row. Remove it.</source>
        <translation>Il y a une ligne vide au-dessus des rangées, qu’un chargeur prend pour une rangée. Supprimez-la.</translation>
    </message>
    <message>
        <source>Every row ends in a space, which a loader takes for a cell. Remove the spaces.</source>
        <translation>Chaque rangée se termine par une espace, qu’un chargeur prend pour une case. Supprimez ces espaces.</translation>
    </message>
    <message>
        <source>Your game cannot load the texture “%1”: %2.</source>
        <translation>Votre jeu ne peut pas charger la texture «&#xa0;%1&#xa0;»&#xa0;: %2.</translation>
    </message>
    <message>
        <source>no level is called impossible until you check these and take them out</source>
        <translation>aucun niveau n’est déclaré impossible tant que vous n’avez pas vérifié ces réglages et retiré cette clé</translation>
    </message>
    <message>
        <source>%1 holds more than %2 folders and files that could be levels, which is the limit.</source>
        <translation>%1 contient plus de %2 dossiers et fichiers qui pourraient être des niveaux, ce qui est la limite.</translation>
    </message>
    <message>
        <source>Links could be missed, so nothing was changed.</source>
        <translation>Des liens pourraient être oubliés&#xa0;: rien n’a donc été modifié.</translation>
    </message>
    <message>
        <source>“%1” is a symbolic link to this file, and would be left broken.</source>
        <translation>«&#xa0;%1&#xa0;» est un lien symbolique vers ce fichier, et serait rompu.</translation>
    </message>
    <message>
        <source>That folder does not have the same project file, so the level&apos;s tiles would change their meaning. To put a copy there, use Save As.</source>
        <translation>Ce dossier n’a pas le même fichier de projet&#xa0;: les tuiles du niveau changeraient de sens. Pour y mettre une copie, utilisez Enregistrer sous.</translation>
    </message>
    <message>
        <source>This is kept in a file beside the map, so the map must be saved first.</source>
        <translation>Ce réglage est conservé dans un fichier à côté de la carte&#xa0;: il faut donc d’abord enregistrer la carte.</translation>
    </message>
    <message>
        <source>The image “%1” cannot be drawn: %2. Save it again as a PNG.</source>
        <translation>Impossible de dessiner l’image «&#xa0;%1&#xa0;»&#xa0;: %2. Enregistrez-la de nouveau en PNG.</translation>
    </message>
    <message>
        <source>The physics was guessed from your code. To be sure, check the figures, then click “These Figures Are Right” in the editor or take “physics” out of “guessed” in tilewright.yaml.</source>
        <translation>La physique a été devinée d’après votre code. Pour en être sûr, vérifiez les valeurs, puis cliquez sur «&#xa0;Ces valeurs sont justes&#xa0;» dans l’éditeur ou retirez «&#xa0;physics&#xa0;» de «&#xa0;guessed&#xa0;» dans tilewright.yaml.</translation>
    </message>
    <message>
        <source>The tiles were guessed from your code. To be sure, check them, then click “These Tiles Are Right” in Game Settings or take “tiles” out of “guessed” in tilewright.yaml.</source>
        <translation>Les tuiles ont été devinées d’après votre code. Pour en être sûr, vérifiez-les, puis cliquez sur «&#xa0;Ces tuiles sont justes&#xa0;» dans les réglages du jeu ou retirez «&#xa0;tiles&#xa0;» de «&#xa0;guessed&#xa0;» dans tilewright.yaml.</translation>
    </message>
    <message>
        <source>No way to win was found.</source>
        <translation>Aucun moyen de gagner n’a été trouvé.</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) will be saved. One Undo takes it all back.</source>
        <translation>
            <numerusform>%n niveau sera enregistré. Une seule annulation rétablit tout.</numerusform>
            <numerusform>%n niveaux seront enregistrés. Une seule annulation rétablit tout.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace an existing file even if it is of another kind, or has been edited.</source>
        <translation>Remplacer un fichier existant même s’il est d’un autre type ou a été modifié.</translation>
    </message>
    <message>
        <source>Make only these fixes. misspelt-key, and encoding in Windows-1252, must be named.</source>
        <translation>N’appliquer que ces corrections. misspelt-key, et encoding en Windows-1252, doivent être nommées.</translation>
    </message>
    <message numerus="yes">
        <source>The file has %n error(s), so your game may refuse it or read it otherwise: %1.</source>
        <translation>
            <numerusform>Le fichier a %n erreur&#xa0;: votre jeu risque de le refuser ou de le lire autrement&#xa0;: %1.</numerusform>
            <numerusform>Le fichier a %n erreurs&#xa0;: votre jeu risque de le refuser ou de le lire autrement&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no suggestions for this game.</source>
        <translation>Il n’y a pas de suggestions pour ce jeu.</translation>
    </message>
    <message>
        <source>There is no suggestion, since the level is not proved impossible.</source>
        <translation>Il n’y a pas de suggestion, car il n’est pas prouvé que le niveau est impossible.</translation>
    </message>
    <message>
        <source>No change of up to three tiles was found that makes the level winnable.</source>
        <translation>Aucune modification de trois tuiles au plus ne rend le niveau gagnable, parmi celles essayées.</translation>
    </message>
    <message>
        <source>Some levels may be missing.</source>
        <translation>Il manque peut-être des niveaux.</translation>
    </message>
    <message>
        <source>No map was found among those.</source>
        <translation>Aucune carte n’a été trouvée parmi eux.</translation>
    </message>
    <message>
        <source>The tiles of %1 have changed since it was exported to Tiled, so the file was left alone.</source>
        <translation>Les tuiles de %1 ont changé depuis son export vers Tiled&#xa0;: le fichier n’a donc pas été remplacé.</translation>
    </message>
    <message>
        <source>it is in the WebP format</source>
        <translation>elle est au format WebP</translation>
    </message>
    <message>
        <source>“%1” has been changed since, and that would be lost.</source>
        <translation>«&#xa0;%1&#xa0;» a été modifié depuis, et ces modifications seraient perdues.</translation>
    </message>
    <message>
        <source>“%1”, in “%2”, came later and must be undone first.</source>
        <translation>«&#xa0;%1&#xa0;», dans «&#xa0;%2&#xa0;», est venu après&#xa0;: il faut d’abord l’annuler.</translation>
    </message>
    <message>
        <source>“%1”, in “%2”, came earlier and must be redone first.</source>
        <translation>«&#xa0;%1&#xa0;», dans «&#xa0;%2&#xa0;», est venu avant&#xa0;: il faut d’abord le rétablir.</translation>
    </message>
    <message>
        <source>Tilewright was stopped in the middle of “%1”, in %2.</source>
        <translation>Tilewright a été arrêté au milieu de «&#xa0;%1&#xa0;», dans %2.</translation>
    </message>
    <message>
        <source>Files changed so far: %1 of %2.</source>
        <translation>Fichiers déjà modifiés&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>“%1” names “%2”, and that link would be broken.</source>
        <translation>«&#xa0;%1&#xa0;» nomme «&#xa0;%2&#xa0;», et ce lien serait rompu.</translation>
    </message>
    <message>
        <source>An example&apos;s files cannot be changed. Save a copy of it first.</source>
        <translation>Les fichiers d’un exemple ne peuvent pas être modifiés. Enregistrez-en d’abord une copie.</translation>
    </message>
    <message>
        <source>Where the player begins. Its picture and its shape are the player&apos;s.</source>
        <translation>Là où le personnage commence. Son image et sa forme sont celles du personnage.</translation>
    </message>
    <message>
        <source>To the left</source>
        <translation>Vers la gauche</translation>
    </message>
    <message>
        <source>If the game has stomping</source>
        <translation>Si l’on peut écraser les monstres</translation>
    </message>
    <message>
        <source>It can be stomped</source>
        <translation>Il peut être écrasé</translation>
    </message>
    <message>
        <source>It hurts all the same</source>
        <translation>Il blesse quand même</translation>
    </message>
    <message>
        <source>Letting go cuts a jump to</source>
        <translation>Relâcher réduit le saut à</translation>
    </message>
    <message>
        <source>No short jumps</source>
        <translation>Pas de sauts courts</translation>
    </message>
    <message>
        <source>Size of a cell in your game</source>
        <translation>Taille d’une case dans votre jeu</translation>
    </message>
    <message>
        <source>Reach of the sword</source>
        <translation>Portée de l’épée</translation>
    </message>
    <message>
        <source>Landing on a monster</source>
        <translation>Retomber sur un monstre</translation>
    </message>
    <message>
        <source>Wounds it, and bounces</source>
        <translation>Le blesse, et fait rebondir</translation>
    </message>
    <message>
        <source>Hurts the player</source>
        <translation>Blesse le personnage</translation>
    </message>
    <message>
        <source>A loss restarts</source>
        <translation>Perdre fait recommencer</translation>
    </message>
    <message>
        <source>The whole game</source>
        <translation>Tout le jeu</translation>
    </message>
    <message>
        <source>Only the level</source>
        <translation>Seulement le niveau</translation>
    </message>
    <message>
        <source>Ladders hold the player</source>
        <translation>Les échelles retiennent</translation>
    </message>
    <message>
        <source>After Up or Down</source>
        <translation>Après Haut ou Bas</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formes</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Rectangles</translation>
    </message>
    <message>
        <source>Collide with Arcade&apos;s &amp;Outlines</source>
        <translation>Collisions selon les c&amp;ontours d’Arcade</translation>
    </message>
    <message>
        <source>Ramp up</source>
        <translation>Rampe montante</translation>
    </message>
    <message>
        <source>Ramp down</source>
        <translation>Rampe descendante</translation>
    </message>
    <message>
        <source>Slope up, foot</source>
        <translation>Montée douce, bas</translation>
    </message>
    <message>
        <source>Slope down, foot</source>
        <translation>Descente douce, bas</translation>
    </message>
    <message>
        <source>Slope up, top</source>
        <translation>Montée douce, haut</translation>
    </message>
    <message>
        <source>Slope down, top</source>
        <translation>Descente douce, haut</translation>
    </message>
    <message>
        <source>%1 has %2, which is out of range</source>
        <translation>%1 contient %2, qui est hors limites</translation>
    </message>
    <message>
        <source>A shape&apos;s numbers are from %1 to %2, with a point and at most two decimals.</source>
        <translation>Les nombres d’une forme vont de %1 à %2, avec un point et deux décimales au plus.</translation>
    </message>
    <message>
        <source>A tile takes “box” or “shape”, and not both. Remove one.</source>
        <translation>Une tuile prend «&#xa0;box&#xa0;» ou «&#xa0;shape&#xa0;», pas les deux. Retirez-en un.</translation>
    </message>
    <message>
        <source>A shape is a list of 3 to 8 corners, such as [[0, 0], [64, 0], [64, 64]].</source>
        <translation>Une forme est une liste de 3 à 8 sommets, comme [[0, 0], [64, 0], [64, 64]].</translation>
    </message>
    <message>
        <source>This shape must be at least %1 px wide and high.</source>
        <translation>Cette forme doit faire au moins %1 px de large et de haut.</translation>
    </message>
    <message>
        <source>the sword</source>
        <translation>l’épée</translation>
    </message>
    <message>
        <source>an arrow</source>
        <translation>une flèche</translation>
    </message>
    <message>
        <source>the boomerang</source>
        <translation>le boomerang</translation>
    </message>
    <message>
        <source>a stomp</source>
        <translation>un saut sur un monstre</translation>
    </message>
    <message>
        <source>a moving platform</source>
        <translation>une plateforme mobile</translation>
    </message>
    <message>
        <source>luck</source>
        <translation>de la chance</translation>
    </message>
    <message>
        <source>The player gets as far as %1.</source>
        <translation>Le personnage va jusqu’à %1.</translation>
    </message>
    <message>
        <source>The run relies on: %1.</source>
        <translation>La partie repose sur&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It passes where a monster moves at random.</source>
        <translation>Elle passe là où un monstre se déplace au hasard.</translation>
    </message>
    <message>
        <source>Or else %1.</source>
        <translation>Ou bien&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A corner of a shape is two numbers, such as [0, 64]. Four sides are a “box”.</source>
        <translation>Un sommet d’une forme est fait de deux nombres, comme [0, 64]. Quatre côtés font une «&#xa0;box&#xa0;».</translation>
    </message>
    <message>
        <source>This shape is not convex. Its corners must go once round an area, with no dent.</source>
        <translation>Cette forme n’est pas convexe. Ses sommets doivent faire une fois le tour d’une surface, sans creux.</translation>
    </message>
    <message>
        <source>The player gets as far as here</source>
        <translation>Le personnage va jusqu’ici</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>Cannot copy %1 to a temporary folder: %2.</source>
        <translation>Impossible de copier %1 dans un dossier temporaire&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The game runs in a copy of %1, which holds more than %2 GiB or %3 files.</source>
        <translation>Le jeu tourne dans une copie de %1, qui contient plus de %2&#xa0;Gio ou de %3 fichiers.</translation>
    </message>
    <message>
        <source>Cannot make a temporary folder: %1.</source>
        <translation>Impossible de créer un dossier temporaire&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>%1 (%2, line %3)</source>
        <translation>%1 (%2, ligne %3)</translation>
    </message>
    <message>
        <source>The measuring ended at this step: %1.</source>
        <translation>La mesure s’est arrêtée à cette étape&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It ended without a word.</source>
        <translation>Il s’est terminé sans rien dire.</translation>
    </message>
    <message>
        <source>It opened no level, even after Enter, Space and a few clicks.</source>
        <translation>Il n’a ouvert aucun niveau, même après Entrée, Espace et quelques clics.</translation>
    </message>
    <message>
        <source>It read the level, but none of Arcade&apos;s physics engines began to move a player.</source>
        <translation>Il a lu le niveau, mais aucun moteur physique d’Arcade ne s’est mis à déplacer un joueur.</translation>
    </message>
    <message>
        <source>It read the level, but the walls that it made are not the level&apos;s.</source>
        <translation>Il a lu le niveau, mais les murs qu’il a créés ne sont pas ceux du niveau.</translation>
    </message>
    <message>
        <source>The game&apos;s player left the solver&apos;s path at %1, on tick %2.</source>
        <translation>Le joueur du jeu a quitté le trajet du solveur en %1, au tic %2.</translation>
    </message>
    <message>
        <source>Won in your game. Neither the level nor the game&apos;s code has changed since.</source>
        <translation>Gagné dans votre jeu. Ni le niveau ni le code du jeu n’ont changé depuis.</translation>
    </message>
    <message>
        <source>Won in your game, by the solver&apos;s run as written.</source>
        <translation>Gagné dans votre jeu, par la partie du solveur telle quelle.</translation>
    </message>
    <message>
        <source>Won in your game, with some steering.</source>
        <translation>Gagné dans votre jeu, en corrigeant le cap.</translation>
    </message>
    <message numerus="yes">
        <source>Not confirmed: your game loads the level, but %n run(s) did not win there.</source>
        <translation>
            <numerusform>Non confirmé&#xa0;: votre jeu charge le niveau, mais %n partie n’y a pas gagné.</numerusform>
            <numerusform>Non confirmé&#xa0;: votre jeu charge le niveau, mais %n parties n’y ont pas gagné.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your game rejects this level: %1</source>
        <translation>Votre jeu refuse ce niveau&#xa0;: %1</translation>
    </message>
    <message>
        <source>Goes past a ledge by</source>
        <translation>Dépasse un rebord de</translation>
    </message>
    <message>
        <source>After the win, the game crashed: %1</source>
        <translation>Après la victoire, le jeu a planté&#xa0;: %1</translation>
    </message>
    <message>
        <source>The player got no further than %1.</source>
        <translation>Le joueur n’est pas allé plus loin que %1.</translation>
    </message>
    <message>
        <source>With the player at %1, the game crashed: %2</source>
        <translation>Avec le joueur en %1, le jeu a planté&#xa0;: %2</translation>
    </message>
    <message>
        <source>At %1 the player was killed by: %2.</source>
        <translation>En %1, le joueur a été tué par&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The player fell off the map.</source>
        <translation>Le joueur est tombé hors de la carte.</translation>
    </message>
    <message>
        <source>With the player at %1, the game ended the level for a reason that was not seen.</source>
        <translation>Avec le joueur en %1, le jeu a mis fin au niveau pour une raison qui n’a pas été vue.</translation>
    </message>
    <message>
        <source>The player reached an exit, and nothing happened.</source>
        <translation>Le joueur a atteint une sortie, et rien ne s’est passé.</translation>
    </message>
    <message>
        <source>Your player gathers speed, and Tilewright&apos;s does not: “run” is the top speed.</source>
        <translation>Votre joueur prend de l’élan, et pas celui de Tilewright&#xa0;: «&#xa0;run&#xa0;» est la vitesse maximale.</translation>
    </message>
    <message>
        <source>No sword was seen.</source>
        <translation>Aucune épée n’a été vue.</translation>
    </message>
    <message>
        <source>No bow was seen.</source>
        <translation>Aucun arc n’a été vu.</translation>
    </message>
    <message>
        <source>No stroke of the sword at a switch opened its gate.</source>
        <translation>Aucun coup d’épée sur un interrupteur n’a ouvert sa grille.</translation>
    </message>
    <message>
        <source>The game made nothing of %1 at %2.</source>
        <translation>Le jeu n’a rien fait de %1 en %2.</translation>
    </message>
    <message>
        <source>The game put something solid at %1.</source>
        <translation>Le jeu a mis quelque chose de solide en %1.</translation>
    </message>
    <message>
        <source>Running and jumping</source>
        <translation>Course et saut</translation>
    </message>
    <message>
        <source>The player could not be made to run and jump with the usual keys, so nothing else was measured.</source>
        <translation>Les touches habituelles n’ont pas fait courir et sauter le joueur, et rien d’autre n’a donc été mesuré.</translation>
    </message>
    <message>
        <source>The sword and the bow</source>
        <translation>L’épée et l’arc</translation>
    </message>
    <message>
        <source>Switches and gates</source>
        <translation>Interrupteurs et grilles</translation>
    </message>
    <message>
        <source>Moving platforms</source>
        <translation>Plateformes mobiles</translation>
    </message>
    <message>
        <source>The exit</source>
        <translation>La sortie</translation>
    </message>
    <message>
        <source>The tile %1</source>
        <translation>La tuile %1</translation>
    </message>
    <message>
        <source>Keys and locks</source>
        <translation>Clés et serrures</translation>
    </message>
    <message>
        <source>The ground under %1</source>
        <translation>Le sol sous %1</translation>
    </message>
    <message>
        <source>No weapon was seen.</source>
        <translation>Aucune arme n’a été vue.</translation>
    </message>
    <message>
        <source>Arrows start this far out</source>
        <translation>Distance de départ des flèches</translation>
    </message>
    <message>
        <source>Arrows start this far up</source>
        <translation>Hauteur de départ des flèches</translation>
    </message>
    <message>
        <source>Time between strokes</source>
        <translation>Délai entre deux coups</translation>
    </message>
    <message>
        <source>The player lost at %1.</source>
        <translation>Le joueur a perdu en %1.</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>Marche</translation>
    </message>
    <message>
        <source>The player could not be made to walk with the usual keys.</source>
        <translation>Les touches habituelles n’ont pas fait marcher le joueur.</translation>
    </message>
    <message>
        <source>“%1” was measured as %2, which is out of Tilewright&apos;s range.</source>
        <translation>«&#xa0;%1&#xa0;» a été mesuré à %2, ce qui sort des limites de Tilewright.</translation>
    </message>
    <message>
        <source>Keys and buttons</source>
        <translation>Touches et boutons</translation>
    </message>
    <message>
        <source>Your game refuses it</source>
        <translation>Votre jeu la refuse</translation>
    </message>
    <message>
        <source>Your game makes nothing of it</source>
        <translation>Votre jeu n’en fait rien</translation>
    </message>
    <message>
        <source>Not in this game</source>
        <translation>Absent de ce jeu</translation>
    </message>
    <message>
        <source>What %1 does was not seen.</source>
        <translation>L’effet de %1 n’a pas été vu.</translation>
    </message>
    <message>
        <source>There is no main.py in %1. Only a game written for Python Arcade can be asked; if yours starts from another file, name it in “command”.</source>
        <translation>Il n’y a pas de main.py dans %1. Seul un jeu écrit pour Python Arcade peut être interrogé&#xa0;; si le vôtre démarre d’un autre fichier, nommez-le dans «&#xa0;command&#xa0;».</translation>
    </message>
    <message>
        <source>The project&apos;s command runs no .py file. Only a game written for Python Arcade can be asked.</source>
        <translation>La commande du projet ne lance aucun fichier .py. Seul un jeu écrit pour Python Arcade peut être interrogé.</translation>
    </message>
    <message>
        <source>The game runs in a copy of %1, and its script %2 is not in there.</source>
        <translation>Le jeu tourne dans une copie de %1, et son script %2 ne s’y trouve pas.</translation>
    </message>
    <message>
        <source>%1 is not valid YAML: %2.</source>
        <translation>%1 n’est pas du YAML valide&#xa0;: %2.</translation>
    </message>
    <message>
        <source>There is no platformer or adventure level with a header in %1, from which to learn how the game wants its levels written.</source>
        <translation>Il n’y a dans %1 aucun niveau de plateformes ou d’aventure avec un en-tête, qui montrerait comment le jeu veut ses niveaux.</translation>
    </message>
    <message>
        <source>How the player moves could not be measured.</source>
        <translation>Les déplacements du joueur n’ont pas pu être mesurés.</translation>
    </message>
    <message>
        <source>The game in %1 does not import Arcade. Only a game written for Python Arcade can be asked.</source>
        <translation>Le jeu de %1 n’importe pas Arcade. Seul un jeu écrit pour Python Arcade peut être interrogé.</translation>
    </message>
    <message>
        <source>“%1” could not be started, so there is no Python to run the game with.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas pu être lancé&#xa0;: il n’y a donc pas de Python pour faire tourner le jeu.</translation>
    </message>
    <message>
        <source>“%1” did not answer as Python would.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas répondu comme le ferait Python.</translation>
    </message>
    <message>
        <source>“%1” cannot import Arcade: %2</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas importer Arcade&#xa0;: %2</translation>
    </message>
    <message>
        <source>Tilewright cannot drive Arcade %1, and is made for Arcade 3: %2</source>
        <translation>Tilewright ne peut pas piloter Arcade %1, et est fait pour Arcade 3&#xa0;: %2</translation>
    </message>
    <message>
        <source>It last printed: %1</source>
        <translation>Sa dernière ligne&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>The game hangs: it gave no answer for %n second(s), and was stopped.</source>
        <translation>
            <numerusform>Le jeu est bloqué&#xa0;: il n’a pas répondu pendant %n seconde, et a été arrêté.</numerusform>
            <numerusform>Le jeu est bloqué&#xa0;: il n’a pas répondu pendant %n secondes, et a été arrêté.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game&apos;s process crashed or ended.</source>
        <translation>Le processus du jeu a planté ou s’est terminé.</translation>
    </message>
    <message>
        <source>The game&apos;s process gave an answer that cannot be read.</source>
        <translation>Le processus du jeu a donné une réponse illisible.</translation>
    </message>
    <message>
        <source>The game does not get as far as playing a level: %1</source>
        <translation>Le jeu ne parvient pas à jouer un niveau&#xa0;: %1</translation>
    </message>
    <message>
        <source>Only platformers and adventures can be tried in their own game.</source>
        <translation>Seuls les jeux de plateformes et d’aventure peuvent être essayés dans leur propre jeu.</translation>
    </message>
    <message>
        <source>The project&apos;s command is longer than %1 characters, and is not run.</source>
        <translation>La commande du projet dépasse %1 caractères, et n’est pas lancée.</translation>
    </message>
    <message>
        <source>This project asks to run:

%1

in %2. It can do anything that you can. Run it only if you trust where the project came from.</source>
        <translation>Ce projet demande à lancer&#xa0;:

%1

dans %2. Cette commande peut faire tout ce que vous pouvez faire. Ne la lancez que si vous avez confiance en l&apos;origine du projet.</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Lancer</translation>
    </message>
    <message>
        <source>If you run your game with another Python, choose that one.</source>
        <translation>Si vous lancez votre jeu avec un autre Python, choisissez-le.</translation>
    </message>
    <message>
        <source>Choose &amp;Python…</source>
        <translation>Choisir &amp;Python…</translation>
    </message>
    <message>
        <source>Choose Your Game&apos;s Python</source>
        <translation>Choisir le Python de votre jeu</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1 (%2 sur %3)</translation>
    </message>
    <message>
        <source>Starting your game…</source>
        <translation>Démarrage de votre jeu…</translation>
    </message>
    <message>
        <source>Solving %1…</source>
        <translation>Résolution de %1…</translation>
    </message>
    <message>
        <source>Loading %1 in your game…</source>
        <translation>Chargement de %1 dans votre jeu…</translation>
    </message>
    <message>
        <source>Playing %1 in your game: run %2…</source>
        <translation>%1 dans votre jeu&#xa0;: partie %2…</translation>
    </message>
    <message>
        <source>Your game failed</source>
        <translation>Votre jeu a échoué</translation>
    </message>
    <message>
        <source>Loads in your game</source>
        <translation>Se charge dans votre jeu</translation>
    </message>
    <message>
        <source>Won in your game</source>
        <translation>Gagné dans votre jeu</translation>
    </message>
    <message>
        <source>Not confirmed</source>
        <translation>Non confirmé</translation>
    </message>
    <message>
        <source>Your game rejects it</source>
        <translation>Votre jeu le refuse</translation>
    </message>
    <message>
        <source>Also have the game itself load each level. This runs its code.</source>
        <translation>Faire aussi charger chaque niveau par le jeu lui-même. Cela exécute son code.</translation>
    </message>
    <message>
        <source>Run the game with this Python, and not that of its command.</source>
        <translation>Lancer le jeu avec ce Python, et non celui de sa commande.</translation>
    </message>
    <message>
        <source>Playing %1 in the game: run %2</source>
        <translation>%1 dans le jeu&#xa0;: partie %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: %2 (it was %3)</source>
        <translation>%1&#xa0;: %2 (c’était %3)</translation>
    </message>
    <message>
        <source>%1 agrees with the game already.</source>
        <translation>%1 concorde déjà avec le jeu.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 a été écrit.</translation>
    </message>
    <message>
        <source>Runs a Python Arcade game in a copy of its folder, finds its physics, shapes, pictures and
behaviours by experiment, and writes them into tilewright.yaml.
Exit status: 0 measured, 2 the game could not be measured, or only in part.</source>
        <translation>Lance un jeu Python Arcade dans une copie de son dossier, trouve par l’expérience sa physique,
ses formes, ses images et ses comportements, et les écrit dans tilewright.yaml.
Code de sortie&#xa0;: 0 mesuré, 2 le jeu n&apos;a pas pu être mesuré, ou seulement en partie.</translation>
    </message>
    <message>
        <source>Print the project file as it would be, and write nothing.</source>
        <translation>Afficher le fichier de projet tel qu’il serait, sans rien écrire.</translation>
    </message>
    <message>
        <source>Not measured: %1</source>
        <translation>Non mesuré&#xa0;: %1</translation>
    </message>
    <message>
        <source>Also play the winning run in the game itself. This runs its code.</source>
        <translation>Jouer aussi la partie gagnante dans le jeu lui-même. Cela exécute son code.</translation>
    </message>
    <message>
        <source>%1 hurts the player without killing at once, which no tile of Tilewright&apos;s does.</source>
        <translation>%1 blesse le joueur sans le tuer sur le coup, ce que ne fait aucune tuile de Tilewright.</translation>
    </message>
    <message>
        <source>Nothing in a program is a level unless “files” in tilewright.yaml names it.</source>
        <translation>Rien dans un programme n’est un niveau tant que «&#xa0;files&#xa0;», dans tilewright.yaml, ne le nomme pas.</translation>
    </message>
    <message>
        <source>This looks like a level of a game that has not been set up. Open it in the editor, or run “tilewright init”.</source>
        <translation>Cela ressemble à un niveau d’un jeu qui n’a pas été configuré. Ouvrez-le dans l’éditeur, ou lancez «&#xa0;tilewright init&#xa0;».</translation>
    </message>
    <message>
        <source>%1 was left alone.</source>
        <translation>%1 n’a pas été modifié.</translation>
    </message>
    <message numerus="yes">
        <source>It holds %n level(s). Name one, as in “%1”.</source>
        <translation>
            <numerusform>Il contient %n niveau. Nommez-le, comme dans «&#xa0;%1&#xa0;».</numerusform>
            <numerusform>Il contient %n niveaux. Nommez-en un, comme dans «&#xa0;%1&#xa0;».</numerusform>
        </translation>
    </message>
    <message>
        <source>no list or string is written out under that name</source>
        <translation>aucune liste ni chaîne n’est écrite sous ce nom</translation>
    </message>
    <message>
        <source>This is a grid of numbers, which needs “format: numbers”.</source>
        <translation>C’est une grille de nombres, qui demande «&#xa0;format: numbers&#xa0;».</translation>
    </message>
    <message>
        <source>This is a grid of characters, which needs “format: rows”.</source>
        <translation>C’est une grille de caractères, qui demande «&#xa0;format: rows&#xa0;».</translation>
    </message>
    <message>
        <source>This row has no cells.</source>
        <translation>Cette rangée n’a aucune case.</translation>
    </message>
    <message>
        <source>The string that this level is written in cannot hold that, so nothing was changed.</source>
        <translation>La chaîne où ce niveau est écrit ne peut pas contenir cela&#xa0;; rien n’a été modifié.</translation>
    </message>
    <message>
        <source>At that size, the rows could not be told from the other lines of the file.</source>
        <translation>À cette taille, les rangées ne se distingueraient plus des autres lignes du fichier.</translation>
    </message>
    <message>
        <source>The map has no start. Give a tile “is: start” or, if your code places the player, paint the start in the editor or write “start: [x, y]” in tilewright.yaml.</source>
        <translation>La carte n’a pas de départ. Donnez «&#xa0;is: start&#xa0;» à une tuile ou, si votre code place le joueur, peignez le départ dans l’éditeur ou écrivez «&#xa0;start: [x, y]&#xa0;» dans tilewright.yaml.</translation>
    </message>
    <message>
        <source>This level is made of numbers, and cannot take the character %1.</source>
        <translation>Ce niveau est fait de nombres, et ne peut pas recevoir le caractère %1.</translation>
    </message>
    <message>
        <source>This level is made of characters, and cannot take the number %1.</source>
        <translation>Ce niveau est fait de caractères, et ne peut pas recevoir le nombre %1.</translation>
    </message>
    <message>
        <source>Your code fixes this level&apos;s size, by a constant or together with other levels. Change it there.</source>
        <translation>Votre code fixe la taille de ce niveau, par une constante ou avec d’autres niveaux. Changez-la dans le code.</translation>
    </message>
    <message>
        <source>This level has a start tile of its own. Move that one.</source>
        <translation>Ce niveau a sa propre tuile de départ. Déplacez celle-ci.</translation>
    </message>
    <message>
        <source>Your game loads the level. The solver has found no run to play in it.</source>
        <translation>Votre jeu charge le niveau. Le solveur n’a trouvé aucune partie à y jouer.</translation>
    </message>
    <message>
        <source>If your game allows it, clear the slime&apos;s “Stands on” in Game Settings, or give it “needs-below: []” in tilewright.yaml.</source>
        <translation>Si votre jeu le permet, videz «&#xa0;Repose sur&#xa0;» pour le slime dans les réglages du jeu, ou donnez-lui «&#xa0;needs-below: []&#xa0;» dans tilewright.yaml.</translation>
    </message>
    <message>
        <source>The clipboard holds no rows of numbers.</source>
        <translation>Le presse-papiers ne contient aucune rangée de nombres.</translation>
    </message>
    <message>
        <source>the levels are rows of numbers</source>
        <translation>les niveaux sont des rangées de nombres</translation>
    </message>
    <message>
        <source>a guess; %1</source>
        <translation>supposé&#xa0;; %1</translation>
    </message>
    <message>
        <source>no chain of levels from the code leads to these</source>
        <translation>aucune suite de niveaux partant du code ne mène à ceux-ci</translation>
    </message>
    <message>
        <source>“%1” is excluded with others, by “%2”. Change that in Game Settings.</source>
        <translation>«&#xa0;%1&#xa0;» est exclu avec d’autres, par «&#xa0;%2&#xa0;». Changez cela dans les réglages du jeu.</translation>
    </message>
    <message>
        <source>This is the last level of its list, which your code may need.</source>
        <translation>C’est le dernier niveau de sa liste, dont votre code peut avoir besoin.</translation>
    </message>
    <message>
        <source>Your code declares how many levels this list has. Change it there.</source>
        <translation>Votre code déclare le nombre de niveaux de cette liste. Changez-le dans le code.</translation>
    </message>
    <message>
        <source>Your code uses “%1” by its name. Add, rename and remove such levels in your code editor.</source>
        <translation>Votre code utilise «&#xa0;%1&#xa0;» par son nom. Ajoutez, renommez et retirez ces niveaux dans votre éditeur de code.</translation>
    </message>
    <message>
        <source>A level can only be moved within its own list.</source>
        <translation>Un niveau ne peut être déplacé que dans sa propre liste.</translation>
    </message>
    <message>
        <source>%1; %2: %3</source>
        <translation>%1&#xa0;; %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1; picture: %2</source>
        <translation>%1&#xa0;; image&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1; its own shape</source>
        <translation>%1&#xa0;; sa propre forme</translation>
    </message>
    <message>
        <source>A colour is written in quotes, as &quot;#ff00ff&quot;.</source>
        <translation>Une couleur s’écrit entre guillemets, comme &quot;#ff00ff&quot;.</translation>
    </message>
    <message>
        <source>“empty” needs “format: rows” or “format: numbers”.</source>
        <translation>«&#xa0;empty&#xa0;» demande «&#xa0;format: rows&#xa0;» ou «&#xa0;format: numbers&#xa0;».</translation>
    </message>
    <message>
        <source>The project has more than %1 tiles, which is the limit.</source>
        <translation>Le projet a plus de %1 tuiles, ce qui est la limite.</translation>
    </message>
    <message>
        <source>This is an expression. Tilewright never runs your code, so it edits only a grid whose cells are all written out.</source>
        <translation>C’est une expression. Tilewright n’exécute jamais votre code&#xa0;: il ne modifie qu’une grille dont toutes les cases sont écrites.</translation>
    </message>
    <message>
        <source>Languages differ on what this backslash means. For a backslash, write two.</source>
        <translation>Le sens de cette barre oblique inverse dépend du langage. Pour en obtenir une, écrivez-en deux.</translation>
    </message>
    <message>
        <source>This row has a line break in it.</source>
        <translation>Cette rangée contient un saut de ligne.</translation>
    </message>
    <message>
        <source>A cell is one character.</source>
        <translation>Une case est un seul caractère.</translation>
    </message>
    <message>
        <source>With a zero in front, this number is octal in some languages. Remove the zero.</source>
        <translation>Précédé d’un zéro, ce nombre est octal dans certains langages. Retirez le zéro.</translation>
    </message>
    <message>
        <source>This is no grid. A grid is a list of lists of numbers, a list of strings, or a string of several lines.</source>
        <translation>Ce n’est pas une grille. Une grille est une liste de listes de nombres, une liste de chaînes, ou une chaîne de plusieurs lignes.</translation>
    </message>
    <message>
        <source>it is damaged UTF-16</source>
        <translation>c’est de l’UTF-16 endommagé</translation>
    </message>
    <message>
        <source>it no longer has a literal of that name</source>
        <translation>il n’a plus de littéral de ce nom</translation>
    </message>
    <message>
        <source>the level&apos;s text is not one grid in this file&apos;s language</source>
        <translation>le texte du niveau n’est pas une seule grille dans le langage de ce fichier</translation>
    </message>
    <message>
        <source>its code fixes the level&apos;s size</source>
        <translation>son code fixe la taille du niveau</translation>
    </message>
    <message>
        <source>the level&apos;s text would change the code around it</source>
        <translation>le texte du niveau changerait le code qui l’entoure</translation>
    </message>
    <message>
        <source>A number is missing here.</source>
        <translation>Il manque un nombre ici.</translation>
    </message>
    <message>
        <source>“%1” is not a cell. A cell is a whole number of at most nine digits.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une case. Une case est un nombre entier d’au plus neuf chiffres.</translation>
    </message>
    <message numerus="yes">
        <source>Tilewright has found %n level(s), and has run none of your code.</source>
        <translation>
            <numerusform>Tilewright a trouvé %n niveau, sans rien exécuter de votre code.</numerusform>
            <numerusform>Tilewright a trouvé %n niveaux, sans rien exécuter de votre code.</numerusform>
        </translation>
    </message>
    <message>
        <source>Check what each tile does. You can change it later, in Game Settings.</source>
        <translation>Vérifiez ce que fait chaque tuile. Vous pourrez le changer plus tard, dans les réglages du jeu.</translation>
    </message>
    <message>
        <source>Drafts tilewright.yaml from the game&apos;s code and its levels, wherever they are kept. It reads at most
%1 MiB of code for names and figures, and runs none of it.</source>
        <translation>Ébauche tilewright.yaml à partir du code du jeu et de ses niveaux, où qu’ils soient. Lit au plus
%1 Mio de code pour y trouver des noms et des valeurs, et n’en exécute rien.</translation>
    </message>
    <message numerus="yes">
        <source>It names %n level(s).</source>
        <translation>
            <numerusform>Il nomme %n niveau.</numerusform>
            <numerusform>Il nomme %n niveaux.</numerusform>
        </translation>
    </message>
    <message>
        <source>No code was found.</source>
        <translation>Aucun code n’a été trouvé.</translation>
    </message>
    <message numerus="yes">
        <source>Include %n Level(s)</source>
        <translation>
            <numerusform>Inclure %n niveau</numerusform>
            <numerusform>Inclure %n niveaux</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exclude %n Level(s)</source>
        <translation>
            <numerusform>Exclure %n niveau</numerusform>
            <numerusform>Exclure %n niveaux</numerusform>
        </translation>
    </message>
    <message>
        <source>Run and jump</source>
        <translation>Courir et sauter</translation>
    </message>
    <message>
        <source>Walk, from above</source>
        <translation>Marcher, vu de dessus</translation>
    </message>
    <message>
        <source>Step from cell to cell</source>
        <translation>Avancer de case en case</translation>
    </message>
    <message>
        <source>The file has no rows of whole numbers.</source>
        <translation>Le fichier n’a aucune rangée de nombres entiers.</translation>
    </message>
    <message>
        <source>The start, at %1, is in a wall. Erase the wall, or paint the start elsewhere.</source>
        <translation>Le départ, en %1, est dans un mur. Effacez le mur, ou peignez le départ ailleurs.</translation>
    </message>
    <message>
        <source>The player cannot start in a wall.</source>
        <translation>Le joueur ne peut pas partir d’un mur.</translation>
    </message>
    <message>
        <source>Reach the exit, or take every crystal if there is none. Keep away from monsters and holes.

Arrows or W, A, S, D: walk
Left click or X: attack
Right click or C: swap boomerang and sword</source>
        <translation>Atteignez la sortie, ou prenez tous les cristaux s’il n’y en a pas. Évitez les monstres et les trous.

Flèches ou Z, Q, S, D&#xa0;: marcher
Clic gauche ou X&#xa0;: attaquer
Clic droit ou C&#xa0;: échanger boomerang et épée</translation>
    </message>
    <message>
        <source>It wins the level, unless it waits for coins that are left.</source>
        <translation>Elle fait gagner le niveau, sauf si elle attend les pièces qui restent.</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Porte</translation>
    </message>
    <message>
        <source>It opens for the player.</source>
        <translation>Elle s’ouvre devant le joueur.</translation>
    </message>
    <message>
        <source>A walk through the map. There is nothing to win.

Up and Down, or W and S: walk
Left and Right, or the mouse: turn
A and D: step aside
Left button: walk on</source>
        <translation>Une promenade dans la carte. Il n’y a rien à gagner.

Haut et Bas, ou Z et S&#xa0;: marcher
Gauche et Droite, ou la souris&#xa0;: tourner
Q et D&#xa0;: pas de côté
Bouton gauche&#xa0;: avancer</translation>
    </message>
    <message>
        <source>Further settings</source>
        <translation>Autres réglages</translation>
    </message>
    <message>
        <source>Floor and ceiling</source>
        <translation>Sol et plafond</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>Colours or textures</source>
        <translation>Couleurs ou textures</translation>
    </message>
    <message>
        <source>Spaces inside the walls</source>
        <translation>Les espaces entre les murs</translation>
    </message>
    <message>
        <source>Are holes</source>
        <translation>Sont des trous</translation>
    </message>
    <message>
        <source>Are floor</source>
        <translation>Sont du sol</translation>
    </message>
    <message>
        <source>“%1” needs a value.</source>
        <translation>«&#xa0;%1&#xa0;» demande une valeur.</translation>
    </message>
    <message>
        <source>A setting&apos;s name is a short word in capitals, such as DO.</source>
        <translation>Le nom d’un réglage est un mot court en majuscules, comme DO.</translation>
    </message>
    <message>
        <source>What your loader takes</source>
        <translation>Ce que votre chargeur accepte</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Vers le bas</translation>
    </message>
    <message>
        <source>Steps every</source>
        <translation>Un pas tous les</translation>
    </message>
    <message>
        <source>Patrolling enemy</source>
        <translation>Ennemi qui patrouille</translation>
    </message>
    <message>
        <source>Chasing enemy</source>
        <translation>Ennemi qui poursuit</translation>
    </message>
    <message>
        <source>Takes the shortest way to the player.</source>
        <translation>Prend le plus court chemin vers le joueur.</translation>
    </message>
    <message>
        <source>Everything can be reached, but no way past the enemies was found. Yours may move differently.</source>
        <translation>Tout est accessible, mais aucun moyen d’éviter les ennemis n’a été trouvé. Les vôtres se déplacent peut-être autrement.</translation>
    </message>
    <message>
        <source>the maps are written so</source>
        <translation>les cartes sont écrites ainsi</translation>
    </message>
    <message>
        <source>“without” names standard tiles, and %1 is not one.</source>
        <translation>«&#xa0;without&#xa0;» nomme des tuiles standard, et %1 n’en est pas une.</translation>
    </message>
    <message>
        <source>A generated layout is from %1 to %2 cells a side.</source>
        <translation>Un plan généré a de %1 à %2 cases de côté.</translation>
    </message>
    <message>
        <source>This cuts a platform&apos;s path at %1, so it no longer goes as far. Undo brings the path back.</source>
        <translation>Ceci coupe le trajet d’une plateforme en %1&#xa0;: elle va moins loin. Annuler rétablit le trajet.</translation>
    </message>
    <message>
        <source>Walking speed</source>
        <translation>Vitesse de marche</translation>
    </message>
    <message>
        <source>At a wall&apos;s corner</source>
        <translation>À l’angle d’un mur</translation>
    </message>
    <message>
        <source>The player stops</source>
        <translation>Le joueur s’arrête</translation>
    </message>
    <message>
        <source>The player slides round</source>
        <translation>Le joueur le contourne</translation>
    </message>
    <message>
        <source>There is no level to play in %1.</source>
        <translation>Il n’y a aucun niveau à jouer dans %1.</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Pierre</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Sable</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Neige</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>Fleurs</translation>
    </message>
    <message>
        <source>Shrub</source>
        <translation>Arbuste</translation>
    </message>
    <message>
        <source>Sapling</source>
        <translation>Jeune arbre</translation>
    </message>
    <message>
        <source>Pebbles</source>
        <translation>Cailloux</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>Champignon</translation>
    </message>
    <message>
        <source>Signpost</source>
        <translation>Panneau</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>Torche</translation>
    </message>
    <message>
        <source>Fence</source>
        <translation>Clôture</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Prairie</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>Grotte</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nuit</translation>
    </message>
    <message>
        <source>A background is meadow, cave, snow or night, a colour in quotes such as &quot;#203040&quot;, or the file of a picture.</source>
        <translation>Un fond est meadow, cave, snow ou night, une couleur entre guillemets comme &quot;#203040&quot;, ou le fichier d’une image.</translation>
    </message>
    <message>
        <source>“%1” is one line of text, of at most %2 characters.</source>
        <translation>«&#xa0;%1&#xa0;» est une ligne de texte, de %2 caractères au plus.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Start and goals</source>
        <translation>Départ et buts</translation>
    </message>
    <message>
        <source>Dangers</source>
        <translation>Dangers</translation>
    </message>
    <message>
        <source>Mechanisms</source>
        <translation>Mécanismes</translation>
    </message>
    <message>
        <source>Not defined yet</source>
        <translation>Pas encore définies</translation>
    </message>
    <message>
        <source>Plays a game&apos;s folder, a level or a campaign, without the editor.</source>
        <translation>Joue le dossier d’un jeu, un niveau ou une campagne, sans l’éditeur.</translation>
    </message>
    <message>
        <source>Opens the level editor. With a command first, does that instead:

  play FOLDER|FILE     play a game or a level, without the editor
  share [FOLDER|FILE]  write one web page that plays the game
  check PATH...        report the mistakes in maps
  fix PATH...          mend what can be mended
  convert IN OUT       write a map in another format
  replay MAP INPUTS    run the game without a window
  solve PATH...        say whether levels can be won
  init [FOLDER]        draft tilewright.yaml from the game&apos;s code
  measure [FOLDER]     run the game, and write what it does into tilewright.yaml

Each command has its own --help.</source>
        <translation>Ouvre l’éditeur de niveaux. Avec une commande en premier, l’exécute à la place&#xa0;:

  play FOLDER|FILE     jouer un jeu ou un niveau, sans l’éditeur
  share [FOLDER|FILE]  écrire une page web qui fait jouer au jeu
  check PATH...        signaler les erreurs des cartes
  fix PATH...          corriger ce qui peut l’être
  convert IN OUT       écrire une carte dans un autre format
  replay MAP INPUTS    faire tourner le jeu sans fenêtre
  solve PATH...        dire si des niveaux peuvent être gagnés
  init [FOLDER]        ébaucher tilewright.yaml d’après le code du jeu
  measure [FOLDER]     lancer le jeu, et écrire ce qu’il fait dans tilewright.yaml

Chaque commande a son propre --help.</translation>
    </message>
    <message>
        <source>There is no display to open a window on. Of the commands, only play needs one.</source>
        <translation>Il n’y a pas d’écran où ouvrir une fenêtre. Parmi les commandes, seule play en a besoin.</translation>
    </message>
    <message>
        <source>“%1” cannot be packed.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être empaqueté.</translation>
    </message>
    <message>
        <source>Writes one web page that plays the whole game, with nothing installed. First it says
which levels have errors or cannot be won.</source>
        <translation>Écrit une page web qui fait jouer à tout le jeu, sans rien installer. Dit d’abord
quels niveaux ont des erreurs ou ne peuvent pas être gagnés.</translation>
    </message>
    <message>
        <source>The page to write. The default is named after the game&apos;s title.</source>
        <translation>La page à écrire. Par défaut, son nom vient du titre du jeu.</translation>
    </message>
    <message>
        <source>Write nothing if there is anything to say, and exit with 1.</source>
        <translation>Ne rien écrire s’il y a quelque chose à signaler, et quitter avec le code 1.</translation>
    </message>
    <message>
        <source>%1 is not a page that Tilewright wrote, so it was left alone.</source>
        <translation>%1 n’est pas une page écrite par Tilewright, et n’a donc pas été modifié.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %1: %n level(s), in %2 MB.</source>
        <translation>
            <numerusform>%1 est écrit&#xa0;: %n niveau, en %2&#xa0;Mo.</numerusform>
            <numerusform>%1 est écrit&#xa0;: %n niveaux, en %2&#xa0;Mo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One web page will play “%1”, with its %n level(s). It needs nothing installed, and holds none of your code.</source>
        <translation>
            <numerusform>Une seule page web fera jouer à «&#xa0;%1&#xa0;», qui a %n niveau. Elle ne demande aucune installation, et ne contient rien de votre code.</numerusform>
            <numerusform>Une seule page web fera jouer à «&#xa0;%1&#xa0;», avec ses %n niveaux. Elle ne demande aucune installation, et ne contient rien de votre code.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n error(s).</source>
        <translation>
            <numerusform>«&#xa0;%1&#xa0;» a %n erreur.</numerusform>
            <numerusform>«&#xa0;%1&#xa0;» a %n erreurs.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” leads to “%2”, which is not there, so the game ends with it.</source>
        <translation>«&#xa0;%1&#xa0;» mène à «&#xa0;%2&#xa0;», qui n’existe pas&#xa0;: le jeu s’arrête donc là.</translation>
    </message>
    <message>
        <source>“%1” cannot be won.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être gagné.</translation>
    </message>
    <message>
        <source>No way to win “%1” was found. Play it yourself to be sure.</source>
        <translation>Aucun moyen de gagner «&#xa0;%1&#xa0;» n’a été trouvé. Jouez-y pour en être sûr.</translation>
    </message>
    <message>
        <source>“%1” has another project file than the first level. A shared game has one.</source>
        <translation>«&#xa0;%1&#xa0;» a un autre fichier de projet que le premier niveau. Un jeu partagé n’en a qu’un.</translation>
    </message>
    <message>
        <source>The project file has a mistake.</source>
        <translation>Le fichier de projet a une erreur.</translation>
    </message>
    <message>
        <source>Arcade was not found, so the game has our pictures in place of Arcade&apos;s.</source>
        <translation>Arcade est introuvable&#xa0;: le jeu a donc nos images à la place de celles d’Arcade.</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) that the game never reaches are left out: %1</source>
        <translation>
            <numerusform>%n niveau que le jeu n’atteint jamais est laissé de côté&#xa0;: %1</numerusform>
            <numerusform>%n niveaux que le jeu n’atteint jamais sont laissés de côté&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Every package of Tilewright has it. In a clone, run scripts/build-web-player.</source>
        <translation>Chaque paquet de Tilewright le contient. Dans un clone, lancez scripts/build-web-player.</translation>
    </message>
    <message>
        <source>The web player, which a shared game needs, is not installed.</source>
        <translation>Le lecteur web, dont un jeu partagé a besoin, n’est pas installé.</translation>
    </message>
    <message>
        <source>The web player is not that of this version of Tilewright.</source>
        <translation>Le lecteur web n’est pas celui de cette version de Tilewright.</translation>
    </message>
    <message>
        <source>The page would take %1 MB, and the limit is %2. Use fewer or smaller levels and pictures.</source>
        <translation>La page ferait %1&#xa0;Mo, et la limite est de %2. Prenez moins de niveaux et d’images, ou de plus petits.</translation>
    </message>
    <message>
        <source>The map has no exit and no crystal.</source>
        <translation>La carte n’a ni sortie ni cristal.</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>Collisions</translation>
    </message>
    <message>
        <source>Usual speed of walkers</source>
        <translation>Vitesse habituelle des marcheurs</translation>
    </message>
    <message>
        <source>Usual speed of flyers</source>
        <translation>Vitesse habituelle des volants</translation>
    </message>
    <message>
        <source>Hand, to the side</source>
        <translation>Main, sur le côté</translation>
    </message>
    <message>
        <source>Sword, above the middle</source>
        <translation>Épée, au-dessus du milieu</translation>
    </message>
    <message>
        <source>The sword rests after</source>
        <translation>L’épée se repose après</translation>
    </message>
    <message>
        <source>Every stroke</source>
        <translation>Chaque coup</translation>
    </message>
    <message>
        <source>A stroke that hits</source>
        <translation>Un coup qui touche</translation>
    </message>
    <message>
        <source>The player slides</source>
        <translation>Le joueur glisse</translation>
    </message>
    <message>
        <source>As in Arcade</source>
        <translation>Comme dans Arcade</translation>
    </message>
    <message>
        <source>As in Arcade, two moves a tick</source>
        <translation>Comme dans Arcade, deux pas par tic</translation>
    </message>
    <message>
        <source>Platforms and monsters</source>
        <translation>Plateformes et monstres</translation>
    </message>
    <message>
        <source>Levels that are not checked</source>
        <translation>Niveaux qui ne sont pas vérifiés</translation>
    </message>
    <message numerus="yes">
        <source>“%1” must be a number from %2 to %3, with a point and at most %n decimal(s).</source>
        <translation>
            <numerusform>«&#xa0;%1&#xa0;» doit être un nombre de %2 à %3, écrit avec un point et au plus %n décimale.</numerusform>
            <numerusform>«&#xa0;%1&#xa0;» doit être un nombre de %2 à %3, écrit avec un point et au plus %n décimales.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tw::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Mini-carte</translation>
    </message>
</context>
<context>
    <name>tw::NewGameDialog</name>
    <message>
        <source>New Game</source>
        <translation>Nouveau jeu</translation>
    </message>
    <message>
        <source>Where to keep it</source>
        <translation>Où le ranger</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Parcourir…</translation>
    </message>
    <message>
        <source>&amp;Kind:</source>
        <translation>&amp;Genre&#xa0;:</translation>
    </message>
    <message>
        <source>In:</source>
        <translation>Dans&#xa0;:</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>Le dossier %1 n’existe pas.</translation>
    </message>
    <message>
        <source>“%1” is already there. Choose another name.</source>
        <translation>«&#xa0;%1&#xa0;» existe déjà. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>Makes the folder %1, with a first level and a project file.</source>
        <translation>Crée le dossier %1, avec un premier niveau et un fichier de projet.</translation>
    </message>
    <message>
        <source>My Game</source>
        <translation>Mon jeu</translation>
    </message>
    <message>
        <source>Shown on the title screen</source>
        <translation>Affiché sur l’écran titre</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titre&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>&amp;Auteur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Folder:</source>
        <translation>&amp;Dossier&#xa0;:</translation>
    </message>
    <message>
        <source>A plain game for a Python &amp;course: no extra tiles or rules</source>
        <translation>Un jeu simple pour un &amp;cours de Python&#xa0;: ni tuiles ni règles en plus</translation>
    </message>
</context>
<context>
    <name>tw::NewMapDialog</name>
    <message>
        <source>New Map</source>
        <translation>Nouvelle carte</translation>
    </message>
    <message>
        <source>&amp;Game:</source>
        <translation>&amp;Jeu&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Largeur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Hauteur&#xa0;:</translation>
    </message>
    <message>
        <source>%1, as in this project</source>
        <translation>%1, comme dans ce projet</translation>
    </message>
    <message>
        <source>Start with a generated &amp;layout</source>
        <translation>Partir d’un &amp;plan généré</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>&amp;Another</source>
        <translation>Un a&amp;utre</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation>G&amp;raine&#xa0;:</translation>
    </message>
</context>
<context>
    <name>tw::ObjectTool</name>
    <message>
        <source>Move Object</source>
        <translation>Déplacer l’objet</translation>
    </message>
    <message>
        <source>Add Object</source>
        <translation>Ajouter un objet</translation>
    </message>
    <message>
        <source>Drag to resize</source>
        <translation>Faites glisser pour redimensionner</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Ajouter à %1</translation>
    </message>
</context>
<context>
    <name>tw::Opening</name>
    <message>
        <source>“%1” cannot be opened.</source>
        <translation>Impossible d’ouvrir «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 (theirs)</source>
        <translation>%1 (autre version)</translation>
    </message>
    <message>
        <source>This is a copy of “%1” as it is on the disk.</source>
        <translation>Ceci est une copie de «&#xa0;%1&#xa0;» tel qu’il est sur le disque.</translation>
    </message>
</context>
<context>
    <name>tw::OptionStepper</name>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
</context>
<context>
    <name>tw::OptionsForm</name>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
</context>
<context>
    <name>tw::OutputPanel</name>
    <message>
        <source>The game&apos;s output</source>
        <translation>La sortie du jeu</translation>
    </message>
    <message>
        <source>What your game prints shows here, after Run in My Game.</source>
        <translation>Ce que votre jeu affiche apparaît ici, après «&#xa0;Lancer dans mon jeu&#xa0;».</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
</context>
<context>
    <name>tw::Overview</name>
    <message>
        <source>Overview of the levels</source>
        <translation>Vue d’ensemble des niveaux</translation>
    </message>
    <message>
        <source>Tests and excluded maps (%1)</source>
        <translation>Tests et cartes exclues (%1)</translation>
    </message>
</context>
<context>
    <name>tw::OverviewPage</name>
    <message>
        <source>can be won: %1</source>
        <translation>gagnables&#xa0;: %1</translation>
    </message>
    <message>
        <source>cannot be won: %1</source>
        <translation>impossibles&#xa0;: %1</translation>
    </message>
    <message>
        <source>with errors: %1</source>
        <translation>avec des erreurs&#xa0;: %1</translation>
    </message>
    <message>
        <source>still being solved: %1</source>
        <translation>en cours de résolution&#xa0;: %1</translation>
    </message>
    <message>
        <source>an example, so its files cannot be changed</source>
        <translation>un exemple, dont les fichiers ne sont pas modifiables</translation>
    </message>
    <message>
        <source>Reading the folder…</source>
        <translation>Lecture du dossier…</translation>
    </message>
    <message>
        <source>won in your game: %1</source>
        <translation>gagnés dans votre jeu&#xa0;: %1</translation>
    </message>
    <message>
        <source>rejected by your game: %1</source>
        <translation>refusés par votre jeu&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>tw::Page</name>
    <message>
        <source>The map cannot be played. %1</source>
        <translation>La carte n’est pas jouable. %1</translation>
    </message>
    <message>
        <source>The file was deleted or moved. It stays open here, and saving writes it again.</source>
        <translation>Le fichier a été supprimé ou déplacé. Il reste ouvert ici, et l’enregistrer le recréera.</translation>
    </message>
    <message>
        <source>The file was changed by another program, and you have unsaved changes.</source>
        <translation>Un autre programme a modifié le fichier, et vous avez des modifications non enregistrées.</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Garder ma version</translation>
    </message>
    <message>
        <source>Take Theirs</source>
        <translation>Prendre l’autre</translation>
    </message>
    <message>
        <source>See Theirs</source>
        <translation>Voir l’autre</translation>
    </message>
</context>
<context>
    <name>tw::PalettePanel</name>
    <message>
        <source>Edit This Tile…</source>
        <translation>Modifier cette tuile…</translation>
    </message>
    <message>
        <source>Define This Tile…</source>
        <translation>Définir cette tuile…</translation>
    </message>
    <message>
        <source>Add a Tile…</source>
        <translation>Ajouter une tuile…</translation>
    </message>
    <message>
        <source>Replace This Tile…</source>
        <translation>Remplacer cette tuile…</translation>
    </message>
</context>
<context>
    <name>tw::PasteTool</name>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Click to place</source>
        <translation>Cliquez pour placer</translation>
    </message>
    <message>
        <source>Larger than the map: the rest will be left out</source>
        <translation>Plus grand que la carte&#xa0;: le reste sera omis</translation>
    </message>
</context>
<context>
    <name>tw::PathTool</name>
    <message>
        <source>Path</source>
        <translation>Trajet</translation>
    </message>
    <message>
        <source>All %1 of these joined tiles would move</source>
        <translation>Ces %1 tuiles accolées bougeraient toutes</translation>
    </message>
</context>
<context>
    <name>tw::PhysicsPage</name>
    <message>
        <source>Speeds are in your game&apos;s px, and those that you have set keep their numbers. The sword and shapes stay in cells of 64.</source>
        <translation>Les vitesses sont en px de votre jeu, et celles que vous avez réglées gardent leur valeur. L’épée et les formes restent en cases de 64.</translation>
    </message>
</context>
<context>
    <name>tw::PictureDialog</name>
    <message>
        <source>Export a Picture</source>
        <translation>Exporter une image</translation>
    </message>
    <message>
        <source>&amp;Pixels for each cell:</source>
        <translation>&amp;Pixels par case&#xa0;:</translation>
    </message>
    <message>
        <source>The picture will be %1 x %2 pixels.</source>
        <translation>L’image fera %1 x %2 pixels.</translation>
    </message>
</context>
<context>
    <name>tw::PicturePicker</name>
    <message>
        <source>Choose a Picture</source>
        <translation>Choisir une image</translation>
    </message>
    <message>
        <source>A &amp;sheet, with frames of</source>
        <translation>Une &amp;planche, avec des vignettes de</translation>
    </message>
    <message>
        <source>Frame width</source>
        <translation>Largeur d’une vignette</translation>
    </message>
    <message>
        <source>Frame height</source>
        <translation>Hauteur d’une vignette</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>Rechercher par nom</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>&amp;Another File…</source>
        <translation>&amp;Autre fichier…</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.xpm *.svg)</source>
        <translation>Images (*.png *.jpg *.jpeg *.xpm *.svg)</translation>
    </message>
    <message>
        <source>The project&apos;s folder has no pictures.</source>
        <translation>Le dossier du projet ne contient aucune image.</translation>
    </message>
    <message>
        <source>“%1” is not a picture that can be read, or is more than %2 pixels wide or high.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une image lisible, ou dépasse %2 pixels de large ou de haut.</translation>
    </message>
    <message>
        <source>“%1” will be copied into the project, to %2.</source>
        <translation>«&#xa0;%1&#xa0;» sera copié dans le projet, vers %2.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Espacement</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Marge</translation>
    </message>
    <message>
        <source>The top left pixel&apos;s colour is &amp;transparent</source>
        <translation>La couleur du pixel en haut à gauche est &amp;transparente</translation>
    </message>
    <message>
        <source>Click the frame of %1. The other tiles take theirs by their numbers.</source>
        <translation>Cliquez sur l’image de %1. Les autres tuiles prennent la leur selon leur nombre.</translation>
    </message>
    <message>
        <source>Click the frame of %1. The other tiles take the frames that follow it.</source>
        <translation>Cliquez sur l’image de %1. Les autres tuiles prennent les images suivantes.</translation>
    </message>
    <message>
        <source>Frames that the tile has</source>
        <translation>Vignettes de la tuile</translation>
    </message>
    <message>
        <source>One frame</source>
        <translation>Une seule vignette</translation>
    </message>
    <message>
        <source>By its neighbours, from a block of 3 × 3</source>
        <translation>Selon ses voisines, dans un bloc de 3 × 3</translation>
    </message>
    <message>
        <source>By its neighbours, from a block of 4 × 4</source>
        <translation>Selon ses voisines, dans un bloc de 4 × 4</translation>
    </message>
    <message>
        <source>The sheet has fewer than %1 × %1 frames of that size.</source>
        <translation>La planche a moins de %1 × %1 vignettes de cette taille.</translation>
    </message>
    <message>
        <source>Click the block&apos;s top left frame. Its first 3 × 3 are a patch with its edges; a fourth column and row are for what is one cell wide or high.</source>
        <translation>Cliquez sur la vignette en haut à gauche du bloc. Les 3 × 3 premières forment une zone avec ses bords&#xa0;; la quatrième colonne et la quatrième rangée servent à ce qui n’a qu’une case de large ou de haut.</translation>
    </message>
    <message>
        <source>Click the top left frame of a patch of 3 × 3, with its edges and corners.</source>
        <translation>Cliquez sur l’image en haut à gauche d’un carré de 3 × 3, avec ses bords et ses coins.</translation>
    </message>
</context>
<context>
    <name>tw::PlayMenu</name>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>Play from the Pointed &amp;Cell</source>
        <translation>Jouer depuis la &amp;case pointée</translation>
    </message>
    <message>
        <source>&amp;Resume with the Edits</source>
        <translation>&amp;Reprendre avec les modifications</translation>
    </message>
    <message>
        <source>&amp;Watch Solution</source>
        <translation>&amp;Voir la solution</translation>
    </message>
    <message>
        <source>&amp;Save the Run as a Replay…</source>
        <translation>&amp;Enregistrer la partie…</translation>
    </message>
    <message>
        <source>&amp;Open a Replay…</source>
        <translation>&amp;Ouvrir un enregistrement…</translation>
    </message>
    <message>
        <source>A replay begins at the map&apos;s own start, and this run did not. Play with F5, then save that run.</source>
        <translation>Un enregistrement commence au départ de la carte, ce qui n’est pas le cas de cette partie. Jouez avec F5, puis enregistrez cette nouvelle partie.</translation>
    </message>
    <message>
        <source>Save Replay</source>
        <translation>Enregistrer la partie</translation>
    </message>
    <message>
        <source>Replays (*.replay)</source>
        <translation>Enregistrements (*.replay)</translation>
    </message>
    <message>
        <source>Open Replay</source>
        <translation>Ouvrir un enregistrement</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>&amp;Make It Winnable</source>
        <translation>Rendre &amp;gagnable</translation>
    </message>
    <message>
        <source>Sto&amp;p</source>
        <translation>Arrê&amp;ter</translation>
    </message>
    <message>
        <source>Run in My &amp;Game</source>
        <translation>Lancer dans mon &amp;jeu</translation>
    </message>
    <message>
        <source>S&amp;top My Game</source>
        <translation>Arrêter &amp;mon jeu</translation>
    </message>
    <message>
        <source>Tr&amp;y in My Game</source>
        <translation>Essa&amp;yer dans mon jeu</translation>
    </message>
    <message>
        <source>Try &amp;All in My Game</source>
        <translation>&amp;Tout essayer dans mon jeu</translation>
    </message>
</context>
<context>
    <name>tw::PlayView</name>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>The way ends here</source>
        <translation>Le chemin s’arrête ici</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Vous avez gagné&#xa0;!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Partie perdue</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Score&#xa0;: %1</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Watching. Press any key to take over.</source>
        <translation>Lecture en cours. Appuyez sur une touche pour prendre la main.</translation>
    </message>
</context>
<context>
    <name>tw::PlayerBuildDialog</name>
    <message>
        <source>Build the Web Player</source>
        <translation>Compiler le lecteur web</translation>
    </message>
    <message>
        <source>What has been built is kept, so you can cancel and go on later.</source>
        <translation>Ce qui est compilé est gardé&#xa0;: vous pouvez annuler et reprendre plus tard.</translation>
    </message>
    <message>
        <source>It was not built. If the script needs your password, run it in a terminal.</source>
        <translation>Il n’a pas été compilé. Si le script demande votre mot de passe, lancez-le dans un terminal.</translation>
    </message>
</context>
<context>
    <name>tw::PlayerWindow</name>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Enter a Code</source>
        <translation>Saisir un code</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Best Scores</source>
        <translation>Meilleurs scores</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Level code</source>
        <translation>Code du niveau</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>No level has this code.</source>
        <translation>Aucun niveau n’a ce code.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Move to go on, or press Enter for the menu.</source>
        <translation>Bougez pour continuer, ou appuyez sur Entrée pour le menu.</translation>
    </message>
    <message>
        <source>Level finished</source>
        <translation>Niveau terminé</translation>
    </message>
    <message>
        <source>Its code is %1.</source>
        <translation>Son code est %1.</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Vous avez gagné&#xa0;!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Partie perdue</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Score&#xa0;: %1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Anonyme</translation>
    </message>
    <message>
        <source>Leave It</source>
        <translation>Ne rien changer</translation>
    </message>
    <message>
        <source>Replace It</source>
        <translation>Le remplacer</translation>
    </message>
    <message>
        <source>This lasts only until you quit. %1</source>
        <translation>Cela ne sera conservé que jusqu’à la fermeture du jeu. %1</translation>
    </message>
    <message>
        <source>The last level that you finished has the code %1.</source>
        <translation>Le dernier niveau que vous avez terminé a le code %1.</translation>
    </message>
    <message>
        <source>Press Enter to go on.</source>
        <translation>Appuyez sur Entrée pour continuer.</translation>
    </message>
    <message>
        <source>A best score!</source>
        <translation>Un des meilleurs scores&#xa0;!</translation>
    </message>
    <message>
        <source>%1 points. Who made it?</source>
        <translation>%1 points. Qui a fait ce score&#xa0;?</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>par %1</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>Continuer&#xa0;: %1</translation>
    </message>
    <message>
        <source>Play from the Start</source>
        <translation>Jouer depuis le début</translation>
    </message>
    <message>
        <source>Choose a Level</source>
        <translation>Choisir un niveau</translation>
    </message>
    <message>
        <source>P or Esc: pause
Enter: menu
F11: full screen</source>
        <translation>P ou Échap&#xa0;: pause
Entrée&#xa0;: menu
F11&#xa0;: plein écran</translation>
    </message>
    <message>
        <source>This level cannot be played</source>
        <translation>Ce niveau n’est pas jouable</translation>
    </message>
    <message>
        <source>Leave the game?</source>
        <translation>Quitter la partie&#xa0;?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>A file is damaged</source>
        <translation>Un fichier est endommagé</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Continuer à jouer</translation>
    </message>
</context>
<context>
    <name>tw::ProblemsPanel</name>
    <message>
        <source>Fix All</source>
        <translation>Tout corriger</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Corriger</translation>
    </message>
    <message>
        <source>Define this tile…</source>
        <translation>Définir cette tuile…</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Avertissement</translation>
    </message>
    <message>
        <source>Your game may rely on the file as it is. Change it?</source>
        <translation>Votre jeu a peut-être besoin du fichier tel qu’il est. Le modifier&#xa0;?</translation>
    </message>
    <message>
        <source>Change It</source>
        <translation>Le modifier</translation>
    </message>
    <message>
        <source>Leave It</source>
        <translation>Ne rien changer</translation>
    </message>
    <message>
        <source>Make It Winnable</source>
        <translation>Rendre gagnable</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Whose problems</source>
        <translation>Portée des problèmes</translation>
    </message>
    <message>
        <source>This level</source>
        <translation>Ce niveau</translation>
    </message>
    <message>
        <source>Whole project</source>
        <translation>Tout le projet</translation>
    </message>
    <message>
        <source>Show fewer</source>
        <translation>Réduire</translation>
    </message>
    <message>
        <source>Show the Place</source>
        <translation>Montrer l’endroit</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Ignore This Kind in the Project</source>
        <translation>Ignorer ce type dans le projet</translation>
    </message>
</context>
<context>
    <name>tw::ProjectMenu</name>
    <message>
        <source>P&amp;roject</source>
        <translation>P&amp;rojet</translation>
    </message>
    <message>
        <source>&amp;Overview</source>
        <translation>&amp;Vue d’ensemble</translation>
    </message>
    <message>
        <source>&amp;New Next Level…</source>
        <translation>&amp;Nouveau niveau suivant…</translation>
    </message>
    <message>
        <source>D&amp;uplicate…</source>
        <translation>D&amp;upliquer…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renommer…</translation>
    </message>
    <message>
        <source>Move to &amp;Folder…</source>
        <translation>Déplacer dans un &amp;dossier…</translation>
    </message>
    <message>
        <source>Move to the &amp;Trash</source>
        <translation>Mettre à la &amp;corbeille</translation>
    </message>
    <message>
        <source>Game &amp;Settings…</source>
        <translation>Réglages du &amp;jeu…</translation>
    </message>
    <message>
        <source>Draft the Settings from My Game&apos;s Code…</source>
        <translation>Déduire les réglages du code de mon jeu…</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>&amp;Avancer dans l’ordre</translation>
    </message>
    <message>
        <source>Move &amp;Later</source>
        <translation>Recu&amp;ler dans l’ordre</translation>
    </message>
    <message>
        <source>Lead t&amp;o</source>
        <translation>&amp;Mener à</translation>
    </message>
    <message>
        <source>Take out of the Order</source>
        <translation>Retirer de l’ordre</translation>
    </message>
    <message>
        <source>&amp;Game of These Levels</source>
        <translation>J&amp;eu de ces niveaux</translation>
    </message>
    <message>
        <source>Change the Game</source>
        <translation>Changer de jeu</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouverte</translation>
    </message>
    <message>
        <source>Copy the Path</source>
        <translation>Copier le chemin</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Close the Others</source>
        <translation>Fermer les autres</translation>
    </message>
    <message>
        <source>Open Its Project</source>
        <translation>Ouvrir son projet</translation>
    </message>
    <message>
        <source>&amp;Measure My Game…</source>
        <translation>&amp;Mesurer mon jeu…</translation>
    </message>
    <message>
        <source>Dele&amp;te from Its List</source>
        <translation>&amp;Supprimer de sa liste</translation>
    </message>
    <message>
        <source>S&amp;hare My Game…</source>
        <translation>Parta&amp;ger mon jeu…</translation>
    </message>
</context>
<context>
    <name>tw::ProjectPage</name>
    <message>
        <source>Draw the standard tiles with &amp;Arcade&apos;s pictures</source>
        <translation>Dessiner les tuiles standard avec les images d’&amp;Arcade</translation>
    </message>
    <message>
        <source>Exclude Maps</source>
        <translation>Exclure des cartes</translation>
    </message>
    <message>
        <source>Ignore Problems</source>
        <translation>Ignorer des problèmes</translation>
    </message>
    <message>
        <source>Name Objects</source>
        <translation>Déclarer les objets</translation>
    </message>
    <message>
        <source>&amp;Find Arcade…</source>
        <translation>&amp;Localiser Arcade…</translation>
    </message>
    <message>
        <source>Art:</source>
        <translation>Graphismes&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Maps to pass over:</source>
        <translation>&amp;Cartes à ignorer&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Problems to ignore:</source>
        <translation>&amp;Problèmes à ignorer&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Header lists that follow their cells:</source>
        <translation>Listes d’&amp;en-tête qui suivent leurs cases&#xa0;:</translation>
    </message>
    <message>
        <source>Change the Art</source>
        <translation>Changer les graphismes</translation>
    </message>
    <message>
        <source>Such as %1, with commas between</source>
        <translation>Par exemple %1, avec des virgules pour séparer</translation>
    </message>
    <message>
        <source>Arcade was not found in this project&apos;s virtual environment.</source>
        <translation>Arcade est introuvable dans l’environnement virtuel de ce projet.</translation>
    </message>
    <message>
        <source>Arcade&apos;s pictures are in %1.</source>
        <translation>Les images d’Arcade sont dans %1.</translation>
    </message>
    <message>
        <source>Such as %1</source>
        <translation>Par exemple %1</translation>
    </message>
    <message>
        <source>&amp;Command that runs the game:</source>
        <translation>&amp;Commande qui lance le jeu&#xa0;:</translation>
    </message>
    <message>
        <source>Character of an &amp;empty cell:</source>
        <translation>Caractère d’une case &amp;vide&#xa0;:</translation>
    </message>
    <message>
        <source>Set the Empty Character</source>
        <translation>Définir le caractère vide</translation>
    </message>
    <message>
        <source>Set the Command</source>
        <translation>Définir la commande</translation>
    </message>
    <message>
        <source>Give the standard tiles Arcade&apos;s &amp;outlines, with their cut corners</source>
        <translation>Donner aux tuiles standard les c&amp;ontours d’Arcade, aux coins coupés</translation>
    </message>
    <message>
        <source>Shapes:</source>
        <translation>Formes&#xa0;:</translation>
    </message>
    <message>
        <source>Change the Shapes</source>
        <translation>Changer les formes</translation>
    </message>
</context>
<context>
    <name>tw::PropertiesPanel</name>
    <message>
        <source>Set %1</source>
        <translation>Modifier %1</translation>
    </message>
    <message>
        <source>Object at %1</source>
        <translation>Objet en %1</translation>
    </message>
    <message>
        <source>Choose a Colour…</source>
        <translation>Choisir une couleur…</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Choisir un fichier…</translation>
    </message>
    <message>
        <source>The file was copied into the project, as %1.</source>
        <translation>Le fichier a été copié dans le projet, sous le nom %1.</translation>
    </message>
    <message>
        <source>The game&apos;s</source>
        <translation>Celui du jeu</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Choisir une image</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.xpm *.svg);;All files (*)</source>
        <translation>Images (*.png *.jpg *.jpeg *.xpm *.svg);;Tous les fichiers (*)</translation>
    </message>
</context>
<context>
    <name>tw::Recovering</name>
    <message>
        <source>Take It &amp;Back</source>
        <translation>Tout &amp;annuler</translation>
    </message>
    <message>
        <source>&amp;Finish It</source>
        <translation>&amp;Terminer</translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation>Redemander plus tard</translation>
    </message>
    <message>
        <source>These files have been changed since, and were left alone:</source>
        <translation>Ces fichiers ont été modifiés depuis, et n’ont pas été touchés&#xa0;:</translation>
    </message>
    <message>
        <source>Tilewright did not close properly, and this work was not saved:</source>
        <translation>Tilewright ne s’est pas fermé correctement, et ce travail n’a pas été enregistré&#xa0;:</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Récupérer</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
</context>
<context>
    <name>tw::Recovery</name>
    <message>
        <source>Your unsaved work has no recovery copy. %1</source>
        <translation>Votre travail non enregistré n’a pas de copie de secours. %1</translation>
    </message>
</context>
<context>
    <name>tw::RectangleTool</name>
    <message>
        <source>Rectangle</source>
        <translation>Rectangle</translation>
    </message>
</context>
<context>
    <name>tw::ReplaceDialog</name>
    <message>
        <source>Replace Tile</source>
        <translation>Remplacer une tuile</translation>
    </message>
    <message>
        <source>&amp;Replace:</source>
        <translation>&amp;Remplacer&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;With:</source>
        <translation>&amp;Par&#xa0;:</translation>
    </message>
    <message>
        <source>In:</source>
        <translation>Dans&#xa0;:</translation>
    </message>
    <message>
        <source>The &amp;selection</source>
        <translation>La &amp;sélection</translation>
    </message>
    <message>
        <source>This &amp;level</source>
        <translation>Ce &amp;niveau</translation>
    </message>
    <message>
        <source>The whole &amp;project</source>
        <translation>&amp;Tout le projet</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Choose two different tiles.</source>
        <translation>Choisissez deux tuiles différentes.</translation>
    </message>
    <message>
        <source>There is no such tile there.</source>
        <translation>Cette tuile ne s’y trouve pas.</translation>
    </message>
    <message>
        <source>The levels that will change</source>
        <translation>Les niveaux qui vont changer</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Cases</translation>
    </message>
</context>
<context>
    <name>tw::ResizeDialog</name>
    <message>
        <source>Resize Map</source>
        <translation>Redimensionner la carte</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Largeur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Hauteur&#xa0;:</translation>
    </message>
    <message>
        <source>Anchor:</source>
        <translation>Ancrage&#xa0;:</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>En haut à gauche</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>En haut</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>En haut à droite</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>À gauche</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Au centre</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>À droite</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>En bas à gauche</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>En bas</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>En bas à droite</translation>
    </message>
</context>
<context>
    <name>tw::Saving</name>
    <message>
        <source>“%1” was changed by another program. Saving would replace that version.</source>
        <translation>Un autre programme a modifié «&#xa0;%1&#xa0;». Enregistrer remplacerait cette version.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Replace It</source>
        <translation>Le remplacer</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Enregistrer les modifications de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Ne pas enregistrer</translation>
    </message>
    <message>
        <source>Write in Place</source>
        <translation>Écrire sur place</translation>
    </message>
    <message>
        <source>Your work is still open.</source>
        <translation>Votre travail est toujours ouvert.</translation>
    </message>
    <message>
        <source>“%1” is open in another tab. Close that first, or choose another name.</source>
        <translation>«&#xa0;%1&#xa0;» est ouvert dans un autre onglet. Fermez-le d’abord, ou choisissez un autre nom.</translation>
    </message>
    <message>
        <source>This is kept in a file beside the map, so the map must be saved first.</source>
        <translation>Ce réglage est conservé dans un fichier à côté de la carte&#xa0;: il faut donc d’abord enregistrer la carte.</translation>
    </message>
    <message>
        <source>From that folder, “%1” no longer names this map&apos;s next level. Rewrite the link so that it does?</source>
        <translation>Depuis ce dossier, «&#xa0;%1&#xa0;» ne désigne plus le niveau suivant de cette carte. Réécrire le lien pour qu’il reste juste&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Rewrite It</source>
        <translation>Le &amp;réécrire</translation>
    </message>
    <message>
        <source>&amp;Leave It</source>
        <translation>Le &amp;laisser</translation>
    </message>
    <message>
        <source>Rewrite the Link</source>
        <translation>Réécrire le lien</translation>
    </message>
    <message>
        <source>The file cannot be replaced in one safe step. It can be written in place, but a crash at that moment would damage it.</source>
        <translation>Le fichier ne peut pas être remplacé en une seule opération sûre. Il peut être écrit sur place, mais un plantage à ce moment-là l’endommagerait.</translation>
    </message>
    <message>
        <source>“%1” needs the other files of its example, for its tiles or for the levels that follow it. They can all be saved in %2.</source>
        <translation>«&#xa0;%1&#xa0;» a besoin des autres fichiers de son exemple, pour ses tuiles ou pour les niveaux qui le suivent. Ils peuvent tous être enregistrés dans %2.</translation>
    </message>
    <message>
        <source>Save the &amp;Whole Example</source>
        <translation>Enregistrer &amp;tout l’exemple</translation>
    </message>
    <message>
        <source>Save This &amp;Level Alone</source>
        <translation>Enregistrer ce &amp;niveau seul</translation>
    </message>
    <message>
        <source>%1 does not apply to a file of that name in that folder, so the map&apos;s tiles would not be known there.</source>
        <translation>%1 ne s’applique pas à un fichier de ce nom dans ce dossier&#xa0;: les tuiles de la carte n’y seraient pas connues.</translation>
    </message>
    <message>
        <source>Save It There All the Same</source>
        <translation>L’y enregistrer quand même</translation>
    </message>
    <message>
        <source>The link in “%1” has been changed, and must be saved first.</source>
        <translation>Le lien de «&#xa0;%1&#xa0;» a été modifié et doit d’abord être enregistré.</translation>
    </message>
    <message>
        <source>Save a Copy of the Grid</source>
        <translation>Enregistrer une copie de la grille</translation>
    </message>
</context>
<context>
    <name>tw::SelectTool</name>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
</context>
<context>
    <name>tw::Selection</name>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Retourner</translation>
    </message>
</context>
<context>
    <name>tw::SettingsWindow</name>
    <message>
        <source>Game Settings</source>
        <translation>Réglages du jeu</translation>
    </message>
    <message>
        <source>&amp;Tiles</source>
        <translation>&amp;Tuiles</translation>
    </message>
    <message>
        <source>Ph&amp;ysics and Rules</source>
        <translation>Ph&amp;ysique et règles</translation>
    </message>
    <message>
        <source>Pro&amp;ject</source>
        <translation>Pro&amp;jet</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Nothing was changed. %1</source>
        <translation>Rien n’a été modifié. %1</translation>
    </message>
    <message>
        <source>Changes are saved at once to %1.</source>
        <translation>Les modifications sont aussitôt enregistrées dans %1.</translation>
    </message>
    <message>
        <source>Title and &amp;Look</source>
        <translation>Titre et a&amp;spect</translation>
    </message>
</context>
<context>
    <name>tw::ShapeEditor</name>
    <message>
        <source>The shape that touches and collides</source>
        <translation>La forme qui touche et qui bloque</translation>
    </message>
    <message>
        <source>Drag the corners or the sides of the shape that touches and collides.
Double-click a side to add a corner, or a corner to remove it.
Space chooses a corner, and the arrow keys move it.</source>
        <translation>Faites glisser les sommets ou les côtés de la forme qui touche et qui bloque.
Double-cliquez sur un côté pour ajouter un sommet, ou sur un sommet pour le retirer.
Espace choisit un sommet, et les flèches le déplacent.</translation>
    </message>
    <message>
        <source>Corner at (%L1, %L2)</source>
        <translation>Sommet en (%L1&#xa0;; %L2)</translation>
    </message>
    <message>
        <source>%L1 × %L2 px, from (%L3, %L4)</source>
        <translation>%L1 × %L2 px, depuis (%L3&#xa0;; %L4)</translation>
    </message>
</context>
<context>
    <name>tw::ShareDialog</name>
    <message>
        <source>The first time, that script downloads a compiler, and takes a quarter of an hour.</source>
        <translation>La première fois, ce script télécharge un compilateur, et prend un quart d’heure.</translation>
    </message>
    <message>
        <source>&amp;Run It Now</source>
        <translation>Le &amp;lancer maintenant</translation>
    </message>
    <message>
        <source>“%1” is ready, and takes %2 MB. Send that one file to a friend, or put it on any web site.</source>
        <translation>«&#xa0;%1&#xa0;» est prêt, et fait %2&#xa0;Mo. Envoyez ce seul fichier à un ami, ou mettez-le sur n’importe quel site web.</translation>
    </message>
    <message>
        <source>&amp;Play It in the Browser</source>
        <translation>Y &amp;jouer dans le navigateur</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Share My Game</source>
        <translation>Partager mon jeu</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Pages web (*.html)</translation>
    </message>
    <message>
        <source>What to know first</source>
        <translation>À savoir d’abord</translation>
    </message>
    <message>
        <source>&amp;Share…</source>
        <translation>&amp;Partager…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Checking that each level can be won…</source>
        <translation>Vérification que chaque niveau peut être gagné…</translation>
    </message>
    <message>
        <source>No level has an error, and each can be played to its end.</source>
        <translation>Aucun niveau n’a d’erreur, et chacun peut être joué jusqu’au bout.</translation>
    </message>
    <message>
        <source>&amp;Share Anyway…</source>
        <translation>&amp;Partager quand même…</translation>
    </message>
</context>
<context>
    <name>tw::SheetView</name>
    <message>
        <source>The picture, and its frames</source>
        <translation>L’image et ses vignettes</translation>
    </message>
    <message>
        <source>Column %1, row %2</source>
        <translation>Colonne %1, rangée %2</translation>
    </message>
</context>
<context>
    <name>tw::SourceView</name>
    <message>
        <source>The file&apos;s text</source>
        <translation>Le texte du fichier</translation>
    </message>
</context>
<context>
    <name>tw::StatusBar</name>
    <message>
        <source>Pointed cell</source>
        <translation>Case pointée</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Verdict</translation>
    </message>
    <message>
        <source>A strict loader should take this file.</source>
        <translation>Un chargeur strict devrait accepter ce fichier.</translation>
    </message>
    <message>
        <source>It opens here, but your game&apos;s loader may refuse it.</source>
        <translation>Le fichier s’ouvre ici, mais le chargeur de votre jeu risque de le refuser.</translation>
    </message>
    <message>
        <source>Searching for a way to win.</source>
        <translation>Recherche d’un moyen de gagner.</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Click to fit the map</source>
        <translation>Cliquez pour voir toute la carte</translation>
    </message>
    <message>
        <source>Double-click a level to edit it. Drag it between two others to reorder, or onto one to lead there. Right-click for more.</source>
        <translation>Double-cliquez sur un niveau pour le modifier. Glissez-le entre deux autres pour changer l’ordre, ou sur un autre pour y mener. Clic droit pour le reste.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Some checks are off</source>
        <translation>Certaines vérifications sont désactivées</translation>
    </message>
    <message>
        <source>No mistake was found, but the project ignores: %1.</source>
        <translation>Aucune erreur trouvée, mais le projet ignore&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, avec %2</translation>
    </message>
</context>
<context>
    <name>tw::SwatchView</name>
    <message>
        <source>Tiles</source>
        <translation>Tuiles</translation>
    </message>
    <message>
        <source>Written as %1</source>
        <translation>S’écrit %1</translation>
    </message>
    <message>
        <source>%1 in this level</source>
        <translation>%1 dans ce niveau</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Touche&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>tw::TestPlay</name>
    <message>
        <source>Move to go on. Esc returns to the editor, and F6 then resumes from here.</source>
        <translation>Bougez pour continuer. Échap ramène à l’éditeur, puis F6 reprend d’ici.</translation>
    </message>
    <message>
        <source>R plays again, Backspace rewinds, and Esc returns to the editor.</source>
        <translation>R relance la partie, Retour arrière remonte le temps et Échap ramène à l’éditeur.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Un pas</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Reculer</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Ralenti</translation>
    </message>
    <message>
        <source>Hitboxes</source>
        <translation>Collisions</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Muet</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
</context>
<context>
    <name>tw::TextDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>A name cannot hold any of %1</source>
        <translation>Un nom ne peut contenir aucun de ces caractères&#xa0;: %1</translation>
    </message>
    <message>
        <source>A name cannot begin or end with a dot.</source>
        <translation>Un nom ne peut ni commencer ni finir par un point.</translation>
    </message>
    <message>
        <source>Windows keeps that name for itself.</source>
        <translation>Ce nom est réservé par Windows.</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Largeur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Hauteur&#xa0;:</translation>
    </message>
</context>
<context>
    <name>tw::TextPanel</name>
    <message>
        <source>Show the Text of This Large Map</source>
        <translation>Afficher le texte de cette grande carte</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Saisie</translation>
    </message>
</context>
<context>
    <name>tw::TileForm</name>
    <message>
        <source>Fit the cell</source>
        <translation>Ajuster à la case</translation>
    </message>
    <message>
        <source>Anything. Or type characters, such as =-</source>
        <translation>N’importe quoi. Ou tapez des caractères, comme =-</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nom</translation>
    </message>
    <message>
        <source>&amp;Behaviour</source>
        <translation>&amp;Comportement</translation>
    </message>
    <message>
        <source>&amp;Picture</source>
        <translation>&amp;Image</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Picture when active</source>
        <translation>Image à l’état actif</translation>
    </message>
    <message>
        <source>When a&amp;ctive</source>
        <translation>À l’état &amp;actif</translation>
    </message>
    <message>
        <source>&amp;Scale</source>
        <translation>Tai&amp;lle</translation>
    </message>
    <message>
        <source>Stands &amp;on</source>
        <translation>Repose &amp;sur</translation>
    </message>
    <message>
        <source>In each &amp;map</source>
        <translation>&amp;Dans chaque carte</translation>
    </message>
    <message>
        <source>Use the usual picture</source>
        <translation>Utiliser l’image habituelle</translation>
    </message>
    <message>
        <source>at least </source>
        <translation>au moins </translation>
    </message>
    <message>
        <source>Least number in a map</source>
        <translation>Nombre minimal par carte</translation>
    </message>
    <message>
        <source>at most </source>
        <translation>au plus </translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>sans limite</translation>
    </message>
    <message>
        <source>Greatest number in a map</source>
        <translation>Nombre maximal par carte</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Stands On</source>
        <translation>Repose sur</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>Comportement</translation>
    </message>
    <message>
        <source>&amp;Fit to the Picture</source>
        <translation>A&amp;juster à l’image</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Outline what shows of the picture, as Arcade does</source>
        <translation>Suivre le contour visible de l’image, comme Arcade</translation>
    </message>
    <message>
        <source>Use the usual shape</source>
        <translation>Reprendre la forme habituelle</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forme</translation>
    </message>
    <message>
        <source>Usual Shape</source>
        <translation>Forme habituelle</translation>
    </message>
    <message>
        <source>Fitted Shape</source>
        <translation>Forme ajustée</translation>
    </message>
    <message>
        <source>Too little of the picture shows for a shape to be fitted to it.</source>
        <translation>La partie visible de l’image est trop petite pour y ajuster une forme.</translation>
    </message>
</context>
<context>
    <name>tw::TilesPage</name>
    <message>
        <source>Tiles, in the palette&apos;s order</source>
        <translation>Tuiles, dans l’ordre de la palette</translation>
    </message>
    <message>
        <source>Add a Tile…</source>
        <translation>Ajouter une tuile…</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Reset the Tile</source>
        <translation>Réinitialiser la tuile</translation>
    </message>
    <message>
        <source>Remove the Tile</source>
        <translation>Retirer la tuile</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Ajouter %1</translation>
    </message>
    <message>
        <source>Reorder the Tiles</source>
        <translation>Réordonner les tuiles</translation>
    </message>
</context>
<context>
    <name>tw::ToolsMenu</name>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Outils</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Pinceau</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>&amp;Gomme</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>&amp;Rectangle</translation>
    </message>
    <message>
        <source>Rectangle &amp;Outline</source>
        <translation>Rectangle &amp;vide</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>R&amp;emplir</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Sélection</translation>
    </message>
    <message>
        <source>Select &amp;Joined Tiles</source>
        <translation>Sélection des tuiles &amp;jointes</translation>
    </message>
    <message>
        <source>&amp;Wire</source>
        <translation>&amp;Câble</translation>
    </message>
    <message>
        <source>&amp;Path</source>
        <translation>&amp;Trajet</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>Miroir gauche-droite</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>Miroir haut-bas</translation>
    </message>
    <message>
        <source>Pick a &amp;Tile</source>
        <translation>Choisir une t&amp;uile</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>Tuile %1</translation>
    </message>
    <message>
        <source>Drag to paint. Shift+click draws a line; right click picks a tile.</source>
        <translation>Faites glisser pour peindre. Maj+clic trace une ligne&#xa0;; le clic droit prélève une tuile.</translation>
    </message>
    <message>
        <source>Drag to erase. Shift+click erases a line.</source>
        <translation>Faites glisser pour effacer. Maj+clic efface une ligne.</translation>
    </message>
    <message>
        <source>Drag from corner to corner. Esc cancels.</source>
        <translation>Faites glisser d’un coin à l’autre. Échap annule.</translation>
    </message>
    <message>
        <source>Click to fill the joined cells.</source>
        <translation>Cliquez pour remplir les cases jointes.</translation>
    </message>
    <message>
        <source>Drag a block as far as it should travel. Drag it away and back to stop it.</source>
        <translation>Faites glisser un bloc jusqu’où il doit aller. Éloignez-le puis ramenez-le pour l’arrêter.</translation>
    </message>
    <message>
        <source>Shift adds and Ctrl+Shift subtracts. Drag the selection to move it, with Ctrl to copy.</source>
        <translation>Maj ajoute et Ctrl+Maj retire. Faites glisser la sélection pour la déplacer, avec Ctrl pour la copier.</translation>
    </message>
    <message>
        <source>Ob&amp;jects in the Header</source>
        <translation>O&amp;bjets de l’en-tête</translation>
    </message>
    <message>
        <source>Click to add a marker, or drag to add an area. Drag one to move it; Delete removes it.</source>
        <translation>Cliquez pour ajouter un repère, ou faites glisser pour ajouter une zone. Faites glisser un objet pour le déplacer&#xa0;; Suppr le retire.</translation>
    </message>
    <message>
        <source>Drag from a switch to a gate. Click a wire to select it.</source>
        <translation>Faites glisser d’un interrupteur vers une grille. Cliquez sur un câble pour le sélectionner.</translation>
    </message>
</context>
<context>
    <name>tw::TrialStatus</name>
    <message>
        <source>Trying levels in your game</source>
        <translation>Essai des niveaux dans votre jeu</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>In your game</source>
        <translation>Dans votre jeu</translation>
    </message>
    <message>
        <source>Try in My Game</source>
        <translation>Essayer dans mon jeu</translation>
    </message>
    <message>
        <source>Has your own game load this level and play the solver&apos;s run, unseen.</source>
        <translation>Fait charger ce niveau par votre propre jeu et y joue la partie du solveur, sans l’afficher.</translation>
    </message>
    <message>
        <source>Measure My Game…</source>
        <translation>Mesurer mon jeu…</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>tw::ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Zoom &amp;avant</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
        <source>&amp;Normal Size</source>
        <translation>Taille &amp;normale</translation>
    </message>
    <message>
        <source>&amp;Fit the Map</source>
        <translation>Carte &amp;entière</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Quadrillage</translation>
    </message>
    <message>
        <source>&amp;Patrols, Paths and Wires</source>
        <translation>&amp;Patrouilles, trajets et câbles</translation>
    </message>
    <message>
        <source>T&amp;rail of the Last Run</source>
        <translation>&amp;Trace de la dernière partie</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>T&amp;hème</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>The language changes the next time Tilewright starts.</source>
        <translation>La langue changera au prochain démarrage de Tilewright.</translation>
    </message>
    <message>
        <source>&amp;Where the Player Can Get To</source>
        <translation>&amp;Où le personnage peut aller</translation>
    </message>
    <message>
        <source>Reset the Panels</source>
        <translation>Réinitialiser les panneaux</translation>
    </message>
</context>
<context>
    <name>tw::WatchSolution</name>
    <message>
        <source>Searching for a way to win…</source>
        <translation>Recherche d’un moyen de gagner…</translation>
    </message>
    <message>
        <source>There is no run to watch.</source>
        <translation>Il n’y a pas de partie à regarder.</translation>
    </message>
</context>
<context>
    <name>tw::WelcomePage</name>
    <message>
        <source>Recent</source>
        <translation>Récents</translation>
    </message>
    <message>
        <source>Or try an example</source>
        <translation>Ou essayez un exemple</translation>
    </message>
    <message>
        <source>Paint a level, see its mistakes, and play it. Your game loads the same text file.</source>
        <translation>Peignez un niveau, voyez ses erreurs et jouez-y. Votre jeu charge le même fichier texte.</translation>
    </message>
    <message>
        <source>Open My Game&apos;s Folder…</source>
        <translation>Ouvrir le dossier de mon jeu…</translation>
    </message>
    <message>
        <source>New Game…</source>
        <translation>Nouveau jeu…</translation>
    </message>
    <message>
        <source>Open One Map…</source>
        <translation>Ouvrir une carte…</translation>
    </message>
    <message>
        <source>Recent projects and maps</source>
        <translation>Projets et cartes récents</translation>
    </message>
</context>
<context>
    <name>tw::WireTool</name>
    <message>
        <source>Wire</source>
        <translation>Câble</translation>
    </message>
    <message>
        <source>Press Delete to remove this wire</source>
        <translation>Appuyez sur Suppr pour retirer ce câble</translation>
    </message>
</context>
<context>
    <name>tw::Workspace</name>
    <message>
        <source>Welcome</source>
        <translation>Accueil</translation>
    </message>
</context>
</TS>
