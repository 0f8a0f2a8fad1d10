<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.tilewright.Tilewright</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Tilewright</name>
  <summary>Edit game levels that are text files</summary>
  <summary xml:lang="fr">Modifier des niveaux de jeu écrits dans des fichiers texte</summary>
  <description>
    <p>
      Tilewright is a level editor for games whose levels are text files. Paint with the mouse, see
      mistakes as you make them, learn whether the level can be won, play it in place, and save a
      file that your own game loads. Or share the whole game as one web page.
    </p>
    <p xml:lang="fr">
      Tilewright est un éditeur pour les jeux dont les niveaux sont des fichiers texte. Dessinez à la
      souris, voyez aussitôt vos erreurs, découvrez si le niveau peut être gagné, jouez-y sur place et
      enregistrez un fichier que votre propre jeu sait charger. Ou partagez le jeu entier en une seule page web.
    </p>
    <p>
      It edits a platformer, an adventure, two maze games and any grid of characters. Its command line checks, fixes, converts, replays and
      solves the same files, for scripts and continuous integration.
    </p>
    <p xml:lang="fr">
      Il prend en charge un jeu de plateforme, un jeu d’aventure, deux jeux de labyrinthe et toute grille de caractères. Sa ligne de commande vérifie,
      corrige, convertit, rejoue et résout les mêmes fichiers, pour les scripts et l’intégration continue.
    </p>
  </description>
  <launchable type="desktop-id">tilewright.desktop</launchable>
  <icon type="stock">tilewright</icon>
  <categories>
    <category>Development</category>
  </categories>
  <provides>
    <binary>tilewright</binary>
    <mediatype>text/x-maze-layout</mediatype>
    <mediatype>text/x-so-long-map</mediatype>
    <mediatype>text/x-cub3d-scene</mediatype>
  </provides>
  <releases>
    <release version="3.0.0" date="2027-01-04"/>
    <release version="2.0.0" date="2026-12-27"/>
  </releases>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
