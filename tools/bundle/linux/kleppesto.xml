<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-kleppesto-board">
    <comment>Kleppestø board</comment>
    <comment xml:lang="nn">Kleppestø-brett</comment>
    <comment xml:lang="nb">Kleppestø-brett</comment>
    <sub-class-of type="application/zip"/>
    <icon name="kleppesto"/>
    <glob pattern="*.kleppesto"/>
  </mime-type>
</mime-info>
