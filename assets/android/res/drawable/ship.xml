<?xml version="1.0" encoding="utf-8"?>
<!-- The ship, inside the circle of 66 that every launcher shows. The wide, faint strokes are its glow. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
  android:width="108dp" android:height="108dp" android:viewportWidth="108" android:viewportHeight="108">
  <path android:pathData="M41,70 L54,40 L67,70 M46,61 L62,61"
    android:strokeColor="#5ff2ff" android:strokeWidth="13" android:strokeAlpha="0.1"
    android:strokeLineCap="round" android:strokeLineJoin="round" />
  <path android:pathData="M41,70 L54,40 L67,70 M46,61 L62,61"
    android:strokeColor="#5ff2ff" android:strokeWidth="9" android:strokeAlpha="0.2"
    android:strokeLineCap="round" android:strokeLineJoin="round" />
  <path android:pathData="M41,70 L54,40 L67,70 M46,61 L62,61"
    android:strokeColor="#5ff2ff" android:strokeWidth="5"
    android:strokeLineCap="round" android:strokeLineJoin="round" />
  <path android:pathData="M54,25 L54,31 M37,39 L37,47 M71,39 L71,47"
    android:strokeColor="#ffd75f" android:strokeWidth="6" android:strokeAlpha="0.2"
    android:strokeLineCap="round" android:strokeLineJoin="round" />
  <path android:pathData="M54,25 L54,31 M37,39 L37,47 M71,39 L71,47"
    android:strokeColor="#ffd75f" android:strokeWidth="2.6"
    android:strokeLineCap="round" android:strokeLineJoin="round" />
  <path android:pathData="M50,74 L54,81 L58,74"
    android:strokeColor="#ff7a4d" android:strokeWidth="6" android:strokeAlpha="0.2"
    android:strokeLineCap="round" android:strokeLineJoin="round" />
  <path android:pathData="M50,74 L54,81 L58,74"
    android:strokeColor="#ff7a4d" android:strokeWidth="2.6"
    android:strokeLineCap="round" android:strokeLineJoin="round" />
</vector>
