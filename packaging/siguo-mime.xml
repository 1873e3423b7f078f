<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-junqi-replay">
    <comment>Junqi replay</comment>
    <comment xml:lang="zh_CN">军棋复盘</comment>
    <icon name="siguo"/>
    <glob pattern="*.jgs"/>
  </mime-type>
  <mime-type type="application/x-junqi-layout">
    <comment>Junqi layout</comment>
    <comment xml:lang="zh_CN">军棋布局</comment>
    <icon name="siguo"/>
    <glob pattern="*.jql"/>
    <glob pattern="*.jqs"/>
  </mime-type>
</mime-info>
