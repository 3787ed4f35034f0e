package android.content;

import android.database.Cursor;
import android.net.Uri;

public abstract class ContentProvider {
  public final Context getContext() { return new Context(); }

  public abstract Cursor query(Uri address, String[] columns, String selection, String[] arguments, String order);
}
