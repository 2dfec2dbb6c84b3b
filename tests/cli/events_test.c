/* The steps that frameworks take: which are found, and how the commands show them. */
#include "tests/support/json.h"
#include "tests/support/questions.h"

#include <criterion/criterion.h>

typedef struct {
    const char *why, *files;
    const char *steps; /* `kind channel: from -> to`, a line for each, with `?` after a guess */
} StepCase;

static const char *name_of(const json_t *model, const json_t *step, const char *end)
{
    const json_t *methods = json_object_get(model, "methods");

    for (size_t i = 0; i < json_array_size(methods); i++)
        if (json_equal(json_object_get(json_array_get(methods, i), "id"), json_object_get(step, end)))
            return json_string_value(json_object_get(json_array_get(methods, i), "name"));
    return "(not among the methods)";
}

static void append_step(GString *text, const json_t *model, const json_t *step)
{
    const char *from = name_of(model, step, "from");
    const char *to = name_of(model, step, "to");
    const bool is_guess = strcmp(json_string_value(json_object_get(step, "certainty")), "guess") == 0;

    g_string_append_printf(text, "%s %s: %.*s -> %.*s%s\n", json_string_value(json_object_get(step, "kind")),
                           json_string_value(json_object_get(step, "channel")), (int)strcspn(from, "(:"), from,
                           (int)strcspn(to, "(:"), to, is_guess ? "?" : "");
}

static void expect_steps(const StepCase *cases, size_t count)
{
    for (const StepCase *row = cases; row < cases + count; row++) {
        g_autoptr(Sandbox) sandbox = sandbox_of(row->files);
        g_autoptr(json_t) model = model_of_run(sandbox_run(sandbox, "-f . -t json"));
        g_autoptr(GString) text = g_string_new(NULL);
        const json_t *steps = json_object_get(model, "events");

        for (size_t i = 0; i < json_array_size(steps); i++)
            append_step(text, model, json_array_get(steps, i));
        cr_expect_str_eq(text->str, row->steps, "%s: found\n%s", row->why, text->str);
    }
}

#define SWIFT "== A.swift\nimport UIKit\nimport SwiftUI\nimport Combine\n"
#define NAMES                                                                                                       \
    SWIFT "extension Notification.Name { static let a = Notification.Name(\"A\"), b = Notification.Name(\"B\") }\n" \
          "let center = NotificationCenter.default\nfunc onA() {}\nfunc onB() {}\n"
#define OBSERVERS                                                                              \
    "func watch() { center.addObserver(forName: .a, object: nil, queue: nil) { _ in onA() }\n" \
    "  center.addObserver(forName: .b, object: nil, queue: nil) { _ in onB() } }\n"

Test(events, follows_names_to_their_own_observers)
{
    static const StepCase cases[] = {
        {"a wrapper posts for its caller",
         NAMES OBSERVERS "func tell(_ n: Notification.Name) { center.post(Notification(name: n)) }\n"
                         "func relay(x: Int, name: Notification.Name) { tell(name) }\n"
                         "func f() { tell(.a) }\nfunc g() { relay(x: 1, name: .b) }\n",
         "notification .a: f -> onA\nnotification .b: g -> onB\n"},
        {"a local, a choice and a result",
         NAMES OBSERVERS "func pick(_ c: Bool) -> Notification.Name { c ? .a : .b }\n"
                         "func f() { let n = pick(true); center.post(name: n, object: nil) }\n",
         "notification .a: f -> onA\nnotification .b: f -> onB\n"},
        {"a wrapper observes with its caller's closure",
         NAMES "func on(_ n: Notification.Name, run: @escaping () -> Void) {\n"
               "  center.addObserver(forName: n, object: nil, queue: nil) { _ in run() } }\n"
               "func watch() { on(.a) { onA() }; on(.b) { onB() } }\nfunc f() { center.post(name: .b, object: nil) }\n",
         "notification .b: f -> onB\n"},
        {"a loop over names, and a publisher",
         NAMES "func watch() { for n in [Notification.Name.a] { center.publisher(for: n).sink { _ in onA() } } }\n"
               "func f() { center.post(name: Notification.Name(\"A\"), object: nil) }\n",
         "notification .a: f -> onA\n"},
        {"a name that cannot be told",
         NAMES OBSERVERS "func f(n: Notification) { center.post(name: n.name, object: nil) }\n", ""},
        {"another object's field may be any name",
         NAMES "struct Box { let name: Notification.Name }\n"
               "func watch(x: Box) { center.addObserver(forName: x.name, object: nil, queue: nil) { _ in onA() } }\n"
               "func f(y: Box) { center.post(name: y.name, object: nil) }\n",
         ""},
        {"across languages",
         "== N.h\n#import <Foundation/Foundation.h>\nextern NSString *const SavedNotification;\n"
         "== N.m\n#import \"N.h\"\nNSString *const SavedNotification = @\"it is saved\";\n"
         "void save(void) { [NSNotificationCenter.defaultCenter postNotificationName:SavedNotification object:nil]; "
         "}\n" SWIFT "class V: NSObject { @objc func saved() {}\n"
         "  func f() { NotificationCenter.default.addObserver(self, selector: #selector(saved), name: .Saved, object: "
         "nil) } }\n",
         "notification SavedNotification: save -> saved\n"},
        {"a broadcast, to a receiver in code",
         "== A.java\nimport android.content.*;\nclass A { static final String X = \"p\" + \".x\", Y = \"y\";\n"
         "  BroadcastReceiver r = new BroadcastReceiver() { public void onReceive(Context c, Intent i) {} };\n"
         "  void watch(Context c) { IntentFilter f = new IntentFilter(); f.addAction(X); c.registerReceiver(r, f); }\n"
         "  void x(Context c) { c.sendBroadcast(new Intent(X).putExtra(Y, 1)); }\n"
         "  void y(Context c) { c.sendBroadcast(new Intent(Y)); } }\n",
         "broadcast A.X: x -> onReceive\n"},
        {"a bus, by the class of the object",
         "== A.java\nimport org.greenrobot.eventbus.*;\nclass Base {} class Sub extends Base {} class Other {}\n"
         "class A { @Subscribe void base(Base e) {} @Subscribe void other(Other e) {}\n"
         "  void f() { EventBus.getDefault().post(new Sub()); } }\n",
         "message Base: f -> base\n"},
    };
    expect_steps(cases, COUNT_OF(cases));
}

Test(events, follows_variables)
{
    static const StepCase cases[] = {
        {"a published property, but not while its object is made",
         SWIFT "func show() {}\nclass M { @Published var all: [Int] = []; var other = 0\n  init() { all = [1] }\n"
               "  func add() { all.append(1) }\n  func idle() { other = 1 }\n"
               "  func watch() { $all.map { $0 }.sink { _ in show() } } }\n",
         "property M.all: add -> show\n"},
        {"a subject behind a property",
         SWIFT "func show() {}\nclass M { let s = PassthroughSubject<Int, Never>()\n"
               "  var p: AnyPublisher<Int, Never> { s.eraseToAnyPublisher() }\n  func f() { s.send(1) } }\n"
               "func watch(m: M) { m.p.sink { _ in show() } }\n",
         "stream M.s: f -> show\n"},
        {"key-value observing sees a setter, and not the instance variable",
         "== A.m\n#import <Foundation/Foundation.h>\n@interface A : NSObject\n@property int rate;\n@end\n"
         "@implementation A\n- (void)watch { [self addObserver:self forKeyPath:@\"rate\" options:0 context:0]; }\n"
         "- (void)observeValueForKeyPath:(id)p ofObject:(id)o change:(id)c context:(void *)x {}\n"
         "- (void)dot { self.rate = 1; }\n- (void)send { [self setRate:1]; }\n- (void)direct { _rate = 1; }\n@end\n",
         "property A.rate: dot -> observeValueForKeyPath\nproperty A.rate: send -> observeValueForKeyPath\n"},
        {"LiveData behind a getter",
         "== A.java\nimport androidx.lifecycle.*;\nclass A { MutableLiveData<String> text = new MutableLiveData<>();\n"
         "  LiveData<String> text() { return text; }\n  void f() { text.postValue(\"\"); }\n  void show() {}\n"
         "  void watch(LifecycleOwner o) { text().observe(o, s -> show()); } }\n",
         "stream A.text: f -> show\n"},
        {"a state flow",
         "== A.kt\nimport kotlinx.coroutines.flow.*\nclass A { private val _s = MutableStateFlow(0)\n"
         "  val s = _s.asStateFlow()\n  fun f() { _s.value = 1 } }\nfun show() {}\n"
         "suspend fun watch(a: A) { a.s.collect { show() } }\n",
         "stream A._s: f -> show\n"},
        {"a closure given to a struct, and one that is only passed",
         SWIFT "struct Row { let tap: () -> Void\n  func hit() { tap() } }\nfunc run(_ f: () -> Void) { f() }\n"
               "func a() {}\nfunc b() {}\nfunc make() { _ = Row(tap: a); run { b() } }\n",
         "callback Row.tap: hit -> a\n"},
        {"a method calls the closure that it has just stored, and which a third calls cannot be told",
         SWIFT "class E { var done: (() -> Void)?\n  func cut(_ d: @escaping () -> Void) { done = d; done?() }\n"
               "  func copy(_ d: @escaping () -> Void) { done = d; done?() }\n  func later() { done?() } }\n"
               "func a() {}\nfunc b() {}\nfunc f(e: E) { e.cut { a() }; e.copy { b() } }\n",
         "callback E.done: cut -> a\ncallback E.done: copy -> b\n"},
        {"listeners in a list",
         "== A.java\nimport java.util.*;\nclass A { interface L { void on(); }\n  List<L> all = new ArrayList<>();\n"
         "  void add(L l) { all.add(l); }\n  void fire() { for (L l : all) l.on(); }\n"
         "  void x() {}\n  void f() { add(this::x); } }\n",
         "callback A.all: fire -> x\n"},
    };
    expect_steps(cases, COUNT_OF(cases));
}

#define STORYBOARD(scenes) "== S.storyboard\n<document>" scenes "</document>\n"

Test(events, starts_classes)
{
    static const StepCase cases[] = {
        {"an intent that another method builds",
         "== A.java\nimport android.content.*;\nclass A {\n"
         "  Intent make(Context c, Class<?> k) { return new Intent(c, k).putExtra(\"a\", 1); }\n"
         "  void f(Context c) { Intent i = make(c, S.class); c.startService(i); }\n"
         "  void g(Context c) { make(c, S.class); } }\n"
         "class S extends android.app.Service { public int onStartCommand(Intent i, int f, int s) { return 0; }\n"
         "  public android.os.IBinder onBind(Intent i) { return null; } }\n",
         "intent S: f -> onStartCommand\n"},
        {"a method of the project's interface is no callback",
         "== A.java\ninterface L { void onViewCreated(); }\nclass A { void f() { new F(); } }\n"
         "class F extends androidx.fragment.app.Fragment implements L { public void onViewCreated() {}\n"
         "  public void onStart() {} }\n",
         "creation F: f -> onStart\n"},
        {"an intent in Kotlin",
         "== A.kt\nimport android.content.*\nclass B : android.app.Activity() { override fun onResume() {} }\n"
         "fun f(c: Context) { c.startActivity(Intent(c, B::class.java).apply { putExtra(\"a\", 1) }) }\n",
         "intent B: f -> onResume\n"},
        {"the manifest's launcher and receiver",
         "== AndroidManifest.xml\n<manifest package=\"p\"><application><activity name=\".M\"><intent-filter>"
         "<category name=\"android.intent.category.LAUNCHER\"/></intent-filter></activity>\n"
         "<receiver name=\".R\"><intent-filter><action name=\"p.PING\"/></intent-filter></receiver>"
         "</application></manifest>\n"
         "== p/M.java\npackage p;\nimport android.content.*;\nclass M extends android.app.Activity {\n"
         "  protected void onStart() { new R(); sendBroadcast(new Intent(\"p.PING\")); } }\n"
         "class R extends BroadcastReceiver { public void onReceive(Context c, Intent i) {} }\n",
         "launch M: AndroidManifest.xml -> onStart\nbroadcast \"p.PING\": onStart -> onReceive\n"},
        {"a navigation action, by its id and by its generated method",
         "== p/A.java\npackage p;\nclass A { void f(androidx.navigation.NavController n) { n.navigate(R.id.to_b); }\n"
         "  void g(androidx.navigation.NavController n) { n.navigate(ADirections.toB()); } }\n"
         "class B extends androidx.fragment.app.Fragment { public void onStart() {} }\n"
         "== res/navigation/n.xml\n<navigation><fragment id=\"@+id/a\" name=\"p.A\">"
         "<action id=\"@+id/to_b\" destination=\"@id/b\"/></fragment><fragment id=\"@+id/b\" "
         "name=\"p.B\"/></navigation>\n",
         "navigation to_b: f -> onStart\nnavigation to_b: g -> onStart\n"},
        {"a segue is its own scene's, and passes a navigation controller",
         SWIFT
         "class A: UIViewController { func f() { performSegue(withIdentifier: \"go\", sender: nil) } }\n"
         "class B: UIViewController { override func viewDidLoad() {} }\n"
         "class C: UIViewController { override func loadView() {} }\n" STORYBOARD(
             "<viewController id=\"a\" customClass=\"A\"><segue identifier=\"go\" destination=\"n\"/></viewController>"
             "<navigationController id=\"n\" sceneMemberID=\"viewController\">"
             "<segue relationship=\"rootViewController\" destination=\"b\"/></navigationController>"
             "<viewController id=\"b\" customClass=\"B\"><segue identifier=\"go\" destination=\"c\"/></viewController>"
             "<viewController id=\"c\" customClass=\"C\"/>"),
         "segue go: f -> viewDidLoad\n"},
        {"the delegate that only a nib names",
         "== main.m\n#import <AppKit/AppKit.h>\n@interface D : NSObject\n@end\n"
         "@implementation D\n- (void)applicationDidFinishLaunching:(id)n {}\n@end\n"
         "int main(int c, const char **v) { return NSApplicationMain(c, v); }\n",
         "launch D: main -> applicationDidFinishLaunching\n"},
        {"the main nib's delegate, among two",
         "== main.m\n#import <AppKit/AppKit.h>\n@interface D : NSObject\n@end\n@interface E : NSObject\n@end\n"
         "@implementation D\n- (void)applicationDidFinishLaunching:(id)n {}\n@end\n"
         "@implementation E\n- (void)applicationWillFinishLaunching:(id)n {}\n@end\n"
         "int main(int c, const char **v) { return NSApplicationMain(c, v); }\n"
         "== Menu.xib\n<document><objects><customObject id=\"-2\" customClass=\"NSApplication\"><connections>"
         "<outlet property=\"delegate\" destination=\"e\"/></connections></customObject>"
         "<customObject id=\"d\" customClass=\"D\"><connections><outlet property=\"delegate\" destination=\"d\"/>"
         "</connections></customObject><customObject id=\"e\" customClass=\"E\"/></objects></document>\n",
         "launch E: main -> applicationWillFinishLaunching\n"},
        {"@main, and the scene and the storyboard that the Info.plist names",
         SWIFT
         "@main class D: UIResponder { func application(_ a: Any, didFinishLaunchingWithOptions o: Any) {} }\n"
         "class S: UIResponder { func scene(_ s: Any, willConnectTo t: Any, options o: Any) {} }\n"
         "class Old: UIResponder { func scene(_ s: Any, willConnectTo t: Any, options o: Any) {} }\n"
         "class Home: UIViewController { override func viewDidLoad() {} }\n"
         "== Start.storyboard\n<document initialViewController=\"h\"><viewController id=\"h\" "
         "customClass=\"Home\"/></document>\n"
         "== Info.plist\n<plist><dict><key>UISceneDelegateClassName</key><string>$(PRODUCT_MODULE_NAME).S</string>"
         "<key>UISceneStoryboardFile</key><string>Start</string></dict></plist>\n",
         "launch D: main -> application\nlaunch Home: main -> viewDidLoad\nlaunch S: main -> scene\n"},
        {"a scene's delegate that nothing names",
         SWIFT "@main class D: UIResponder {}\n"
               "class S: UIResponder { func scene(_ s: Any, willConnectTo t: Any, options o: Any) {} }\n"
               "== Info.plist\nbplist00\n",
         "launch S: main -> scene?\n"},
        {"segues into other storyboards",
         SWIFT "class A: UIViewController { func f() { performSegue(withIdentifier: \"first\", sender: nil) }\n"
               "  func g() { performSegue(withIdentifier: \"named\", sender: nil) } }\n"
               "class B: UIViewController { override func viewDidLoad() {} }\n"
               "class C: UIViewController { override func loadView() {} }\n"
               "== One.storyboard\n<document><viewController id=\"a\" customClass=\"A\">"
               "<segue identifier=\"first\" destination=\"p\"/><segue identifier=\"named\" "
               "destination=\"q\"/></viewController>"
               "<viewControllerPlaceholder id=\"p\" storyboardName=\"Two\"/>"
               "<viewControllerPlaceholder id=\"q\" storyboardName=\"Two\" referencedIdentifier=\"see\"/></document>\n"
               "== Two.storyboard\n<document initialViewController=\"b\"><viewController id=\"b\" customClass=\"B\"/>"
               "<viewController id=\"c\" customClass=\"C\" storyboardIdentifier=\"see\"/></document>\n",
         "segue first: f -> viewDidLoad\nsegue named: g -> loadView\n"},
        {"data binding",
         "== p/Cart.java\npackage p;\nclass Cart { int getTotal() { return 0; } void setTotal(int t) {} void pay() {} "
         "}\n"
         "== res/layout/l.xml\n<layout><data><variable name=\"cart\" type=\"p.Cart\"/></data>\n"
         "<Button text=\"@{cart.total}\"\nonClick=\"@{() -> cart.pay()}\"/></layout>\n",
         "binding Cart.getTotal: l.xml -> getTotal\nbinding Cart.pay: l.xml -> pay\n"},
    };
    expect_steps(cases, COUNT_OF(cases));
}

static const char APP[] = "== A.swift\n"
                          "import SwiftUI\n"
                          "extension Notification.Name { static let a = Notification.Name(\"A\") }\n"
                          "@main struct Shop: App { var body: some Scene { WindowGroup { Home() } } }\n"
                          "struct Home: View { var body: some View { Row().onReceive(\n"
                          "  NotificationCenter.default.publisher(for: .a)) { _ in reload() } } }\n"
                          "struct Row: View { var body: some View { Button(\"\") { save() } } }\n"
                          "struct Lost: View { var body: some View { Text(\"\") } }\n"
                          "func reload() {}\n"
                          "func save() { NotificationCenter.default.post(name: .a, object: nil) }\n"
                          "func echo(n: Notification) { NotificationCenter.default.post(n) }\n";

Test(events, questions_follow_them)
{
    g_autoptr(Sandbox) sandbox = sandbox_of(APP);

    EXPECT_ANSWERS(
        sandbox,
        {"path save reload --check", "save()  A.swift:9\n  -> reload()  A.swift:9  (notification .a, A.swift:4)\n", 1},
        {"callers reload", "reload()  A.swift:8\n  Home.body  A.swift:5\n"
                           "  save()  A.swift:9  (notification .a, A.swift:4)\n"},
        {"callers reload --no-events", "reload()  A.swift:8\n  Home.body  A.swift:5\n"},
        {"cycles --level method", "no cycles between methods\n"});
    EXPECT_CONTAINS(sandbox_run(sandbox, "why Row.body").out,
                    "is reached (creation Row, A.swift:6) from Home.body  A.swift:4\n");
    EXPECT_CONTAINS(sandbox_run(sandbox, "callees save -t json").out, "\"channel\":\".a\"");
    EXPECT_LACKS(sandbox_run(sandbox, "-f . -t json --no-events").out, "\"events\"");
}

Test(events, text_diagrams_have_them_only_if_asked)
{
    g_autoptr(Sandbox) sandbox = sandbox_of(APP);

    EXPECT_LACKS(sandbox_run(sandbox, "-f . -t call,dot --focus save").out, "reload");
    EXPECT_LACKS(sandbox_run(sandbox, "callees save -t mermaid").out, "reload");
    EXPECT_CONTAINS(sandbox_run(sandbox, "-f . -t call,dot --focus save --events").out, "odot");
    EXPECT_CONTAINS(sandbox_run(sandbox, "-f . -t call,svg -o - --focus save").out, "reload");
}

Test(events, overviews)
{
    g_autoptr(Sandbox) sandbox = sandbox_of(APP);

    EXPECT_ANSWERS(sandbox,
                   {"events --check", "notification .a\n  sent by save()  A.swift:9\n"
                                      "  received by a closure in Home.body  A.swift:4\n\n"
                                      "notifications whose name cannot be told\n  sent by echo(n:)  A.swift:10\n"},
                   {"screens --check",
                    "Shop  A.swift:3  (launch)\n  Home  A.swift:3  (creation)\n    Row  A.swift:4  (creation)\n\n"
                    "no way from a launch was found to:\n  Lost  A.swift:7\n",
                    1});
    EXPECT_CONTAINS(sandbox_run(sandbox, "events -t mermaid").out, "received by");
    EXPECT_CONTAINS(sandbox_run(sandbox, "screens -t sarif").out, "no way from a launch was found to Lost");
    EXPECT_CONTAINS(sandbox_run(sandbox, "screens -t dot").out, "Home");
    EXPECT_CONTAINS(sandbox_run(sandbox, "screens -t json").out, "\"kind\":\"launch\"");
}

Test(events, a_method_that_extends_a_library_shows_a_screen_itself)
{
    g_autoptr(Sandbox) sandbox = sandbox_of("== A.swift\nimport UIKit\nclass Home: UIViewController {}\n"
                                            "extension Router { func show() { _ = Home() } }\n");

    EXPECT_ANSWERS(sandbox, {"screens", "no way from a launch was found to:\n  Router.show()  A.swift:3\n"
                                        "    Home  A.swift:3  (creation)\n"});
}

Test(events, an_info_plist_that_cannot_be_read_gets_a_note)
{
    static const struct {
        const char *script, *note;
    } cases[] = {
        {"printf '<plist>\\n<dict>\\n</plist>' >Info.plist", "Info.plist:3: mismatched tag, so the scene"},
        {"printf '<plist>\\n<<<<<<< HEAD\\n' >Info.plist", "Info.plist:2: the file has merge-conflict markers"},
        {": >Info.plist", "Info.plist:1: no element found"},
        {"printf 'bplist00\\0UIMainStoryboardFile' >Info.plist", "Info.plist: it is binary"},
        {"mkfifo Info.plist", "Info.plist: it is not a regular file"},
        {": >Info.plist; : >Watch-Info.plist", "may be guessed (and 1 more of these files)"},
        {"printf 'bplist00\\0CFBundleName' >Info.plist", NULL},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        g_autoptr(Sandbox) sandbox = sandbox_of(APP);
        sandbox_expect_shell(sandbox, cases[i].script);
        const Run run = sandbox_run(sandbox, "screens --strict");
        cr_expect_eq(run.status, 0, "%s: %s", cases[i].script, run.err);
        if (cases[i].note)
            EXPECT_CONTAINS(run.err, cases[i].note);
        else
            EXPECT_LACKS(run.err, "Info.plist");
    }
}

Test(events, subtypes_lists_lambdas)
{
    g_autoptr(Sandbox) sandbox = sandbox_of("== A.java\ninterface L { void on(); }\nclass A { void x() {}\n"
                                            "  L f() { return () -> {}; }\n  L g() { return this::x; } }\n");

    EXPECT_ANSWERS(sandbox, {"subtypes L.on", "L.on()  A.java:1\n  A.f()  A.java:3  (lambda)\n"
                                              "  A.g()  A.java:4  (lambda)\n"});
}
