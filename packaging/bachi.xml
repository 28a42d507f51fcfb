<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-tja">
    <comment>TJA drum chart</comment>
    <comment xml:lang="ja">TJA譜面</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.tja"/>
  </mime-type>
  <mime-type type="application/x-osu-beatmap-archive">
    <comment>osu! beatmap pack</comment>
    <comment xml:lang="ja">osu!の譜面パック</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.osz"/>
  </mime-type>
  <mime-type type="application/x-bachi-replay">
    <comment>Bachi replay</comment>
    <comment xml:lang="ja">Bachiのリプレイ</comment>
    <magic priority="60">
      <match type="string" offset="0" value="BachiRpl"/>
    </magic>
    <glob pattern="*.replay"/>
  </mime-type>
</mime-info>
