<?xml version="1.0" encoding="utf-8"?>
<resources>
  <color name="space">#05060d</color>

  <style name="Game" parent="@android:style/Theme.Material.NoActionBar">
    <item name="android:windowBackground">@color/space</item>
    <item name="android:statusBarColor">@color/space</item>
    <item name="android:navigationBarColor">@color/space</item>
    <item name="android:forceDarkAllowed">false</item>
    <!-- Android 15 draws under a cutout whatever is asked, so every version does, and Screen pads for it. -->
    <item name="android:windowLayoutInDisplayCutoutMode">shortEdges</item>
  </style>
</resources>
