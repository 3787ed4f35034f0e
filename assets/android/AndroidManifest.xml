<?xml version="1.0" encoding="utf-8"?>
<!-- scripts/apk.sh adds the version and the range of Android versions. Saves belong to the package name. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="app.roguecraft">
  <uses-permission android:name="android.permission.VIBRATE" />
  <uses-feature android:glEsVersion="0x00020000" android:required="true" />

  <application
    android:allowBackup="true"
    android:appCategory="game"
    android:hardwareAccelerated="true"
    android:icon="@mipmap/icon"
    android:label="Roguecraft"
    android:theme="@style/Game"
    android:usesCleartextTraffic="false">
    <meta-data android:name="android.webkit.WebView.MetricsOptOut" android:value="true" />
    <meta-data android:name="android.webkit.WebView.EnableSafeBrowsing" android:value="false" />

    <!-- Any change not listed would restart the game, and a second task would write over the first's save. -->
    <activity
      android:name=".GameActivity"
      android:configChanges="mcc|mnc|locale|touchscreen|keyboard|keyboardHidden|navigation|orientation|screenLayout|uiMode|screenSize|smallestScreenSize|density|layoutDirection|colorMode|fontScale"
      android:exported="true"
      android:launchMode="singleTask"
      android:screenOrientation="portrait"
      android:windowSoftInputMode="adjustResize">
      <intent-filter>
        <action android:name="android.intent.action.MAIN" />
        <category android:name="android.intent.category.LAUNCHER" />
      </intent-filter>
    </activity>

    <provider
      android:name=".Cards"
      android:authorities="app.roguecraft.cards"
      android:exported="false"
      android:grantUriPermissions="true" />
  </application>
</manifest>
