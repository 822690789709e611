<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-undercroft-layout">
    <comment>Undercroft dungeon layout</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.undercroft.Undercroft"/>
    <glob pattern="*.dungeon.json"/>
  </mime-type>
</mime-info>
