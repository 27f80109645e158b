<openbox_config xmlns="http://openbox.org/3.4/rc">
  <keyboard>
    <keybind key="A-F4"><action name="Close"/></keybind>
    <!-- Grabbed, as a desktop grabs its volume keys. -->
    <keybind key="XF86AudioRaiseVolume"><action name="Execute"><command>true</command></action></keybind>
  </keyboard>
</openbox_config>
