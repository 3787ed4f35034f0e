<?xml version="1.0" encoding="utf-8"?>
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
  <background android:drawable="@drawable/stars" />
  <foreground android:drawable="@drawable/ship" />
  <monochrome android:drawable="@drawable/ship" />
</adaptive-icon>
