#include "tests/support/parsing.h"

#include <criterion/criterion.h>

static void expect_file(const TreeCase *cases, size_t count)
{
    expect_trees(LANGUAGE_OBJC, "", "", NODE_FILE, cases, count);
}

static void expect_members(const TreeCase *cases, size_t count)
{
    expect_trees(LANGUAGE_OBJC, "@interface A\n", "\n@end", NODE_TYPE, cases, count);
}

Test(objc_declaration, reads_containers)
{
    static const TreeCase cases[] = {
        {"imports", "#import <A/B.h>\n#include \"c.h\"\n@import D.E;", "(import A/B.h) (import c.h) (import/4 D.E)"},
        {"notices leave nothing", "@class A, B<T>; @protocol P, Q;", ""},
        {"a root class with protocols", "@interface A <P, Q> @end", "(type A (supertype/1 :P) (supertype/1 :Q))"},
        {"generics", "@interface A<__covariant T : B *> : C<T> <P> @end",
         "(type A (generic T (pointer :B)) (supertype (named C :T)) (supertype/1 :P))"},
        {"protocols after a superclass", "@interface A : B <P> @end", "(type A (supertype :B) (supertype/1 :P))"},
        {"a category and an extension", "@interface A<T> (B) <P> @end @implementation A () @end",
         "(extension B :A (generic T) (supertype/1 :P)) (extension [implementation] :A)"},
        {"optional members", "@protocol P <Q> @optional - (void)a; @required - (void)b; @end",
         "(type/1 P (supertype :Q) (method a [optional] :void) (method b :void))"},
        {"instance variables", "@implementation A { @public int a : 1; IBOutlet B *b; } @end",
         "(type A [implementation] (variable a [public] :int) (variable b [public] (attribute IBOutlet) "
         "(pointer :B)))"},
        {"C between members belongs to the file", "@implementation A static int b; - (void)c {} void d(void) {} @end",
         "(type A [implementation] (method c :void (block))) (variable b [fileprivate] :int) (method d :void "
         "(block))"},
        {"synthesis", "@implementation A @synthesize a, b = _b; @dynamic c; @end",
         "(type A [implementation] (synthesize a) (synthesize b (label _b)))"},
        {"an alias", "@compatibility_alias A B;", "(alias A :B)"},
        {"a forgotten end", "@interface A\n@interface B @end",
         "(type A) (type B) ! 2:1: an `@end` is missing before this"},
    };
    expect_file(cases, COUNT_OF(cases));
}

Test(objc_declaration, reads_members)
{
    static const TreeCase cases[] = {
        {"no types mean id", "+ a:b;", "(method a: (parameter b :id) [static] :id)"},
        {"an action", "- (IBAction)tap:(nullable id)sender;",
         "(method tap: (parameter sender :id) (attribute IBAction) :void)"},
        {"a variadic", "- (void)log:(NSString *)format, ... NS_FORMAT_FUNCTION(1, 2);",
         "(method log: (parameter format (pointer :NSString)) [variadic] :void)"},
        {"qualifiers", "- (oneway void)a:(out NSError *__autoreleasing *)b c:(id) __unused d;",
         "(method a:c: (parameter b (pointer (pointer :NSError))) (parameter d :id) :void)"},
        {"a parameter in capitals", "- (void)a:(NSURL *)URL b:(int)c UNUSED_ARGUMENT d:(int)e;",
         "(method a:b:d: (parameter URL (pointer :NSURL)) (parameter c :int) (parameter e :int) :void)"},
        {"a block parameter", "- (void)a:(void (NS_NOESCAPE ^_Nullable)(BOOL done))b;",
         "(method a: (parameter b (function :BOOL :void)) :void)"},
        {"a Swift name", "- (void)a:(int)b NS_SWIFT_NAME(a(with:));",
         "(method a: (parameter b :int) (attribute NS_SWIFT_NAME (label a(with:))) :void)"},
        {"accessors", "@property (class, readonly, getter=isOn, setter=turn:) BOOL on;",
         "(variable on [static final property] (attribute getter (label isOn)) (attribute setter (label "
         "turn:)) :BOOL)"},
        {"several properties", "@property (weak) IBOutlet A *a, *b MY_DEPRECATED(\"x\");",
         "(variable a [property] (attribute IBOutlet) (pointer :A)) (variable b [property] (attribute "
         "IBOutlet) (pointer :A))"},
        {"an error costs one member", "- (void);\n@property int a = ;\n- (void)b;",
         "(variable a [property] :int (missing)) (method b :void) ! 2:9: expected a selector, found `;`; "
         "skipped 1 line ! 3:19: expected an expression, found `;`; skipped 1 line"},
        {"a property's macro in mixed case", "@property BOOL a Gone(\"why\"); @property B *c Gone(\"why\");",
         "(variable a [property] :BOOL) (variable c [property] (pointer :B))"},
    };
    expect_members(cases, COUNT_OF(cases));
}

Test(objc_declaration, reads_c)
{
    static const TreeCase cases[] = {
        {"a static function", "static inline int *f(int a, char *b[], ...) { }",
         "(method f [fileprivate variadic] (parameter a :int) (parameter b (array-of (pointer :char))) "
         "(pointer :int) (block))"},
        {"a function that returns a function", "int (*f(void))(char);", "(method f (function :char :int))"},
        {"the old style", "int f(a, b) int a; char *b; { g(); }",
         "(method f (parameter :a) (parameter :b) :int (block (call g)))"},
        {"a named struct", "typedef struct { A *a; } B, *C;",
         "(type/2 B (variable a (pointer :A))) (alias C (pointer :B))"},
        {"a tagged struct", "typedef struct A { int a; } B; typedef struct A A;",
         "(type/2 A (variable a :int)) (alias B :A)"},
        {"an enum macro", "typedef NS_ENUM(int, A) { B = 1, C NS_SWIFT_NAME(see) } NS_SWIFT_NAME(D);",
         "(type/3 A (attribute NS_SWIFT_NAME (label D)) (case B) (case C (attribute NS_SWIFT_NAME (label see))))"},
        {"a block type", "typedef void (^Done)(NSError *error);", "(alias Done (function (pointer :NSError) :void))"},
        {"an initial value", "static A *const a = f(), b[2] = {[1] = 2};",
         "(variable a [fileprivate] (pointer :A) (call f)) (variable b [fileprivate] (array-of :A) (array "
         "(literal)))"},
        {"code that runs uncalled", "__attribute__((constructor)) static void f(void);",
         "(method f [fileprivate] (attribute constructor) :void)"},
        {"the old style, with no result", "f(a) int a; { g(); }", "(method f (parameter :a) (block (call g)))"},
    };
    expect_file(cases, COUNT_OF(cases));
}

Test(objc_declaration, loses_no_declaration_to_an_unknown_macro)
{
    static const TreeCase cases[] = {
        {"before a type", "MY_EXPORT NSURL *f(void);", "(method f (pointer :NSURL))"},
        {"after a type", "NSURL MY_NULLABLE *a; BOOL b MY_DEPRECATED;",
         "(variable a (pointer :NSURL)) (variable b :BOOL)"},
        {"before a constant in capitals", "MY_EXPORT Key A_KEY;", "(variable A_KEY :Key)"},
        {"with arguments", "MY_SINCE(1) void f(void) MY_UNTIL(2);", "(method f :void)"},
        {"a function in capitals", "int MY_F(int a) { }", "(method MY_F (parameter a :int) :int (block))"},
        {"before a class", "MY_CLASS_EXPORT\nMY_SINCE(1)\n@interface A @end MY_END", "(type A)"},
        {"between members", "@implementation A SINGLETON(A)\n- (void)b {} MY_END @end",
         "(type A [implementation] (method b :void (block)))"},
        {"in the place of a head", "TEST(a, b) { f(); }",
         "(method TEST (parameter :a) (parameter :b) (block (call f)))"},
        {"around code", "SPEC_BEGIN(A) describe(@\"\", ^{ [a b]; }); SPEC_END",
         "(opaque (lambda/1 (block (call/3 b a))))"},
        {"an export before a class", "UIKIT_EXTERN API_AVAILABLE(ios(13.0)) @interface A @end", "(type A)"},
        {"several before a class", "MY_ACTOR MY_SENDABLE @interface A @end", "(type A)"},
        {"in mixed case, on a line of its own", "@interface A\nsingleton\n- b;\n@end\nSuiteEnd",
         "(type A (method b :id))"},
        {"several in mixed case", "@implementation A\nCoding\nLogging\n@end", "(type A [implementation])"},
    };
    expect_file(cases, COUNT_OF(cases));
}

Test(objc_declaration, loses_only_its_own_line_to_a_stray_bracket)
{
    static const TreeCase cases[] = {
        {"before a function", "[\nvoid f(void)\n{\n}",
         "(method f :void (block)) ! 1:1: this `[` has no matching `]` ! 1:1: expected a declaration, found `[`; "
         "skipped 1 line"},
        {"around a `;`", "[a b;\nint c;",
         "(variable c :int) ! 1:1: this `[` has no matching `]` ! 1:1: expected a declaration, found `[`; skipped 1 "
         "line"},
        {"in a declarator", "int a[ = 3;\nB *c;",
         "(variable a (array-of :int)) (variable c (pointer :B)) ! 1:6: this `[` has no matching `]`"},
    };
    expect_file(cases, COUNT_OF(cases));
}

Test(objc_declaration, tolerates_cxx)
{
    static const TreeCase cases[] = {
        {"linkage", "#ifdef __cplusplus\nextern \"C\" {\n#endif\nvoid f(void);\n#ifdef __cplusplus\n}\n#endif",
         "(method f :void)"},
        {"a class",
         "class A : public B { public: A(int a) : b(f()) {} ~A(); virtual int g() const = 0; private: int b{0}; };",
         "(type/2 A (method A [public] (parameter a :int) (block (call f) (block))) (method A [public]) "
         "(method g [public] :int) (variable b [private] :int (array (literal))))"},
        {"outside its class", "namespace n { using std::string; int A::f() const { return g(); } A::~A() {} }",
         "(extension :A (method f :int (block (return (call g))))) (extension :A (method A (block)))"},
        {"a template and an operator", "template <class T, int N = (1 > 2)> bool operator==(T a, T b) { return f(); }",
         "(method operator (parameter a :T) (parameter b :T) :bool (block (return (call f))))"},
        {"an attribute before a class", "[[clang::objc_runtime_visible]] @interface A @end", "(type A)"},
        {"a struct's constructor", "struct A { A() : b(f()) {} };", "(type/2 A (method A (block (call f) (block))))"},
        {"a body that is a try", "template <class T> void f() try { g(); } catch (...) { h(); }",
         "(method f :void (block (block (call g)) (catch (block (call h)))))"},
    };
    expect_file(cases, COUNT_OF(cases));
}
