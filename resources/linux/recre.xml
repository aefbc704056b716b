<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-recre-game">
    <comment>Récré saved game</comment>
    <comment xml:lang="fr">partie de Récré</comment>
    <sub-class-of type="application/json"/>
    <icon name="recre"/>
    <glob pattern="*.recre"/>
  </mime-type>
  <mime-type type="application/x-recre-cartable">
    <comment>Récré schoolbag</comment>
    <comment xml:lang="fr">cartable de Récré</comment>
    <sub-class-of type="application/zip"/>
    <icon name="recre"/>
    <glob pattern="*.cartable"/>
  </mime-type>
</mime-info>
