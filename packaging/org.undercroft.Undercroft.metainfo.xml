<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.undercroft.Undercroft</id>
  <name>Undercroft</name>
  <summary>Draw and generate dungeon levels</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Undercroft is an editor for dungeon levels that both draws and generates. Roll any room or area again and
      keep what you liked, see at once whether the level can be finished, and walk it.
    </p>
    <p>
      It exports to Tiled, Godot, LDtk, virtual tabletops and print. A command-line program does the same work
      for scripts.
    </p>
  </description>
  <launchable type="desktop-id">org.undercroft.Undercroft.desktop</launchable>
  <provides>
    <binary>undercroft</binary>
    <binary>undercroft-cli</binary>
    <mediatype>application/x-undercroft-layout</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
