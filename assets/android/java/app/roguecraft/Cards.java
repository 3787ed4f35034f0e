package app.roguecraft;

import android.content.ContentProvider;
import android.content.ContentValues;
import android.content.Context;
import android.database.Cursor;
import android.database.MatrixCursor;
import android.net.Uri;
import android.os.ParcelFileDescriptor;
import android.provider.OpenableColumns;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;

/** Lends the latest result's picture to the app that the player shares it with. It has no other file to give. */
public final class Cards extends ContentProvider {
  static final String TYPE = "image/png";
  private static final String NAME = "roguecraft.png";

  /** Each picture gets an address of its own, or an app would show the one that it had cached. */
  static Uri keep(Context context, byte[] png) throws IOException {
    try (FileOutputStream file = new FileOutputStream(fileOf(context))) {
      file.write(png);
    }
    return Uri.parse("content://app.roguecraft.cards/" + System.currentTimeMillis() + "/" + NAME);
  }

  private static File fileOf(Context context) {
    return new File(context.getCacheDir(), NAME);
  }

  @Override
  public boolean onCreate() {
    return true;
  }

  @Override
  public String getType(Uri address) {
    return TYPE;
  }

  @Override
  public ParcelFileDescriptor openFile(Uri address, String mode) throws FileNotFoundException {
    return ParcelFileDescriptor.open(fileOf(getContext()), ParcelFileDescriptor.MODE_READ_ONLY);
  }

  /** Apps ask for a file's name and size before they attach it, and some read the answer by position. */
  @Override
  public Cursor query(Uri address, String[] wanted, String selection, String[] arguments, String order) {
    String[] columns = wanted != null ? wanted : new String[] {OpenableColumns.DISPLAY_NAME, OpenableColumns.SIZE};
    Object[] row = new Object[columns.length];
    for (int index = 0; index < columns.length; index++) {
      if (OpenableColumns.DISPLAY_NAME.equals(columns[index])) row[index] = NAME;
      if (OpenableColumns.SIZE.equals(columns[index])) row[index] = fileOf(getContext()).length();
    }
    MatrixCursor cursor = new MatrixCursor(columns);
    cursor.addRow(row);
    return cursor;
  }

  @Override
  public Uri insert(Uri address, ContentValues values) {
    return null;
  }

  @Override
  public int update(Uri address, ContentValues values, String selection, String[] arguments) {
    return 0;
  }

  @Override
  public int delete(Uri address, String selection, String[] arguments) {
    return 0;
  }
}
