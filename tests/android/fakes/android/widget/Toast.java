package android.widget;

import android.content.Context;
import fake.Phone;

public class Toast {
  private CharSequence text;

  public static Toast makeText(Context context, int text, int duration) {
    Toast toast = new Toast();
    toast.text = context.getString(text);
    return toast;
  }

  public void show() { Phone.record("toast " + text); }
}
