<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-jewel-table">
    <comment>Jewel Table game</comment>
    <icon name="app.jewel_table.JewelTable"/>
    <glob pattern="*.jewel"/>
  </mime-type>
  <mime-type type="application/x-jewel-table-lesson">
    <comment>Jewel Table lesson</comment>
    <icon name="app.jewel_table.JewelTable"/>
    <glob pattern="*.jewel-lesson"/>
  </mime-type>
</mime-info>
