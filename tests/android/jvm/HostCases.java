import android.net.Uri;
import android.os.ParcelFileDescriptor;
import android.webkit.JavascriptInterface;
import app.roguecraft.Cards;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** What the page can ask of Android. */
class HostCases extends Case {
  static final String PROFILE = "roguecraft.profile";
  static final String BATTLE = "roguecraft.run";

  static void run() {
    test("the page sees the ten calls of the host, and no other", () -> {
      launch();
      Object[] offered = Arrays.stream(host().getClass().getMethods())
          .filter(method -> method.isAnnotationPresent(JavascriptInterface.class))
          .map(Method::getName).sorted().toArray();
      equal(List.of(offered),
          List.of("copy", "keepScreenOn", "leave", "mirror", "mirrored", "paste", "saveFile", "share", "sharePicture",
              "textPercent", "vibrate"));
    });

    test("the screen stays on only while the page asks for that", () -> {
      launch();
      equal(activity.content.keepsScreenOn, false);
      for (boolean wanted : List.of(true, false)) {
        host().keepScreenOn(wanted);
        phone.runPosted();
        equal(activity.content.keepsScreenOn, wanted);
      }
    });

    test("a backup too long to share goes into the file that the player picks, or the failure is reported", () -> {
      launch();
      String backup = "x".repeat(600_000);
      for (boolean isFull : List.of(true, false)) {
        phone.isDiskFull = isFull;
        host().saveFile("backup.txt", backup);
        phone.runPosted();
        equal(phone.started.action, "android.intent.action.CREATE_DOCUMENT");
        activity.pick(new Uri("content://picked"));
        equal(phone.calls.remove(0).contains("couldn't be written"), isFull);
      }
      equal(phone.document.toString().equals(backup), true);
    });

    test("the page's file picker is answered, even when the player backs out", () -> {
      launch();
      List<String> answers = new ArrayList<>();
      for (Uri picked : Arrays.asList(null, new Uri("content://picked"))) {
        equal(page().chrome.onShowFileChooser(page(), files -> answers.add(Arrays.toString(files)), null), true);
        activity.pick(picked);
      }
      equal(answers, List.of("null", "[content://picked]"));
    });

    test("what is copied is pasted, and an empty clipboard gives an empty text", () -> {
      launch();
      equal(host().paste(), "");
      host().copy("a save\n");
      phone.runPosted();
      equal(host().paste(), "a save\n");
    });

    test("sharing offers plain text to an app of the player's choice", () -> {
      launch();
      host().share("a replay");
      phone.runPosted();
      equal(List.of(phone.started.action, phone.started.type), List.of("android.intent.action.SEND", "text/plain"));
      equal(phone.started.extras, Map.of("android.intent.extra.TEXT", "a replay"));
      equal(phone.started.asksWhichApp, true);
    });

    test("a result's picture is lent, read-only, with its text, or the failure is reported", () -> {
      launch();
      phone.isDiskFull = true;
      host().sharePicture("UE5H", "a result");
      phone.runPosted();
      called("toast The picture couldn't be written. Storage may be full.");
      phone.isDiskFull = false;
      host().sharePicture("UE5H", "a result");
      phone.runPosted();
      equal(List.of(phone.started.type, phone.started.flags), List.of("image/png", 1));
      equal(phone.started.extras.get("android.intent.extra.TEXT"), "a result");
      String address = phone.started.extras.get("android.intent.extra.STREAM");
      equal(address.startsWith("content://app.roguecraft.cards/"), true);
      ParcelFileDescriptor lent = new Cards().openFile(new Uri(address), "rw");
      equal(List.of(Files.readString(lent.file.toPath()), lent.isReadOnly), List.of("PNG", true));
    });

    test("a text too long for Android is reported, and doesn't end the app", () -> {
      launch();
      host().copy("x".repeat(600_000));
      host().share("x".repeat(600_000));
      phone.runPosted();
      called("toast Android couldn't copy the text. It may be too long.",
          "toast Android couldn't share the text. It may be too long.");
    });

    test("a vibration is marked as a game's and lasts a second at most, and one of no length is skipped", () -> {
      launch();
      for (int milliseconds : new int[] {30, 0, -1, 60_000}) host().vibrate(milliseconds);
      called("vibrate 30 as a game", "vibrate 1000 as a game");
    });

    test("leaving happens on the main thread", () -> {
      launch();
      host().leave();
      called();
      phone.runPosted();
      called("finish");
    });

    test("a profile survives if the app is killed right after writing it", () -> {
      launch();
      equal(host().mirrored(PROFILE), null);
      for (String key : List.of(PROFILE, PROFILE + "-previous")) equal(host().mirror(key, "of " + key), true);
      phone.kill();
      launch();
      for (String key : List.of(PROFILE, PROFILE + "-previous")) equal(host().mirrored(key), "of " + key);
    });

    test("a battle is written in the background, to another file than the profile", () -> {
      launch();
      String snapshot = "x".repeat(400_000);
      host().mirror(BATTLE, snapshot);
      host().mirror(PROFILE, "progress");
      called("apply " + BATTLE, "commit " + PROFILE);
      equal(snapshot.equals(host().mirrored(BATTLE)), true);
    });

    test("an erased battle stays erased after a kill", () -> {
      launch();
      host().mirror(BATTLE, "running");
      host().mirror(BATTLE, "");
      phone.kill();
      equal(host().mirrored(BATTLE), "");
    });

    test("a profile that doesn't reach the disk is reported to the page", () -> {
      launch();
      phone.isDiskFull = true;
      equal(host().mirror(PROFILE, "progress"), false);
    });

    test("keys that can't be file names are kept, and kept apart", () -> {
      launch();
      host().mirror("replay/1", "first");
      host().mirror("replay:1", "second");
      equal(List.of(host().mirrored("replay/1"), host().mirrored("replay:1")), List.of("first", "second"));
      equal(host().mirror(null, "text"), false);
      equal(host().mirrored(null), null);
    });
  }
}
