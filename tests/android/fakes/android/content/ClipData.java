package android.content;

public class ClipData {
  public static class Item {
    CharSequence text;

    public CharSequence coerceToText(Context context) { return text; }
  }

  final Item item = new Item();

  public static ClipData newPlainText(CharSequence label, CharSequence text) {
    ClipData clip = new ClipData();
    clip.item.text = text;
    return clip;
  }

  public int getItemCount() { return 1; }
  public Item getItemAt(int index) { return item; }
}
