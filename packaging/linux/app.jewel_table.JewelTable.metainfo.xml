<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.jewel_table.JewelTable</id>
  <name>Jewel Table</name>
  <summary>Discover a secret rule, with sticky notes or cards</summary>
  <developer_name>The Jewel Table developers</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      A tabletop for Jewels in the Sand and three forms of Eleusis. One player makes up a rule, and the others
      find it by experiment. Play with friends at one laptop, against the computer, or with a class on a
      projector that never shows the secret.
    </p>
  </description>
  <launchable type="desktop-id">app.jewel_table.JewelTable.desktop</launchable>
  <provides>
    <binary>jewel-table</binary>
    <mediatype>application/x-jewel-table</mediatype>
    <mediatype>application/x-jewel-table-lesson</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
