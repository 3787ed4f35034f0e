<?xml version="1.0" encoding="utf-8"?>
<!-- Space, with a few stars. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
  android:width="108dp" android:height="108dp" android:viewportWidth="108" android:viewportHeight="108">
  <path android:pathData="M0,0 H108 V108 H0 Z" android:fillColor="@color/space" />
  <path android:pathData="M27,56 v1 M42,28 v1 M67,27 v1 M82,58 v1 M35,78 v1 M74,79 v1 M16,22 v1 M93,88 v1"
    android:strokeColor="#6a7aa8" android:strokeWidth="1.4"
    android:strokeLineCap="round" android:strokeLineJoin="round" />
</vector>
