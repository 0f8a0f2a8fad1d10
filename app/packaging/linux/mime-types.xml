<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-maze-layout">
    <comment>Maze layout</comment>
    <comment xml:lang="fr">Plan de labyrinthe</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.lay"/>
  </mime-type>
  <mime-type type="text/x-so-long-map">
    <comment>so_long map</comment>
    <comment xml:lang="fr">Carte so_long</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.ber"/>
  </mime-type>
  <mime-type type="text/x-cub3d-scene">
    <comment>cub3D scene</comment>
    <comment xml:lang="fr">Scène cub3D</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.cub"/>
  </mime-type>
</mime-info>
