#include "tests/support/project.h"

#include <criterion/criterion.h>

/* `declarations` come before the class T, and `code` is the body of its method `t`. */
typedef struct {
    const char *why, *declarations, *code, *callees;
} CallCase;

/* B overrides `work`, so the callee shows which type a receiver was given. */
static const char shared_header[] = "#import <Foundation/Foundation.h>\n"
                                    "@interface A : NSObject - (void)work; + (void)work; + (instancetype)make; @end\n"
                                    "@interface B : A - (void)work; @end\n"
                                    "@interface T : B - (void)own; @end\n";

static void expect_callees(const CallCase *cases, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        g_autofree char *source = g_strdup_printf("#import \"A.h\"\n%s\n@implementation T\n- (void)t { %s }\n@end\n",
                                                  cases[i].declarations, cases[i].code);
        g_autoptr(Project) project = PROJECT({"T.m", source}, {"A.h", shared_header});
        const char *callees = project_callees(project, "-[T t]");
        cr_expect_str_eq(callees, cases[i].callees, "%s: gave %s", cases[i].why, callees);
        cr_expect_str_empty(project_warnings(project), "%s: %s", cases[i].why, project_warnings(project));
    }
}

Test(objc_calls, select_by_the_receiver)
{
    static const CallCase cases[] = {
        {"self", "", "[self own]; [self work];", "-[T own]; -[B work]"},
        {"super passes over the class", "@interface T () - (void)work; @end", "[super work]; [self work];",
         "-[B work]; -[T work]"},
        {"a class, and its inherited method", "", "[A work]; [B work];", "+[A work]; +[A work]"},
        {"the class of self", "", "[[self class] work];", "-[NSObject class]; +[A work]"},
        {"the declared type, not the value's", "", "A *a = self; [a work];", "-[A work]"},
        {"a category", "@interface A (C) - (void)more; @end", "[self more];", "-[A more]"},
        {"a category on a library's class", "@interface NSString (C) - (void)more; @end", "[@\"\" more];",
         "-[NSString more]"},
        {"a class is an instance of the root", "@interface NSObject (C) - (void)more; @end", "[A more];",
         "-[NSObject more]"},
        {"a typedef", "typedef B *Ref;", "Ref b; [b work];", "-[B work]"},
    };
    expect_callees(cases, COUNT_OF(cases));
}

Test(objc_calls, know_the_types_of_names)
{
    static const CallCase cases[] = {
        {"an instance variable", "@interface T () { A *_a; } @end", "[_a work]; [self->_a work];",
         "-[A work]; -[A work]"},
        {"a property", "@interface T () @property A *a; @end", "[self.a work];", "-[A work]"},
        {"a property's own variable", "@interface T () @property A *a; @end", "[_a work];", "-[A work]"},
        {"a local hides a variable until its block ends", "@interface T () { A *x; } @end",
         "{ B *x; [x work]; } [x work];", "-[B work]; -[A work]"},
        {"a global", "static B *shared;", "[shared work];", "-[B work]"},
        {"a loop's variable", "", "for (A *a in nil) [a work];", "-[A work]"},
        {"a block's parameter", "", "id block = ^(B *b) { [b work]; };", "-[B work]"},
        {"a block's result", "", "A *(^block)(void); [block() work];", "-[A work]"},
        {"a cast", "", "id x; [(A *)x work];", "-[A work]"},
        {"typeof", "", "__weak typeof(self) weak = self; [weak own];", "-[T own]"},
        {"an inferred type", "", "__auto_type b = (B *)nil; [b work];", "-[B work]"},
        {"a struct's field", "struct S { B *b; };", "struct S s, *p; [s.b work]; [p->b work];", "-[B work]; -[B work]"},
        {"two arms meet in their superclass", "", "A *a; B *b; [1 ? b : a work];", "-[A work]"},
        {"a statement expression", "", "[({ A *a = self; a; }) work];", "-[A work]"},
    };
    expect_callees(cases, COUNT_OF(cases));
}

Test(objc_calls, follow_results_that_are_the_receiver)
{
    static const CallCase cases[] = {
        {"instancetype", "", "[[B make] work];", "+[A make]; -[B work]"},
        {"alloc and init", "", "[[[B alloc] init] work];", "+[NSObject alloc]; -[NSObject init]; -[B work]"},
        {"new", "", "[[B new] work];", "+[NSObject new]; -[B work]"},
        {"an initializer that returns id", "@interface A () - (id)initFast; @end", "B *b; [[b initFast] work];",
         "-[A initFast]; -[B work]"},
        {"a longer word is of no family", "@interface A () - (id)initial; @end", "B *b; [[b initial] work];",
         "-[A initial]; -[A work]?; +[A work]?"},
        {"super gives the own class", "", "[[super init] own];", "-[NSObject init]; -[T own]"},
    };
    expect_callees(cases, COUNT_OF(cases));
}

Test(objc_calls, reach_protocols)
{
    static const CallCase cases[] = {
        {"id<P>", "@protocol P - (void)work; @end", "id<P> p; [p work];", "-[P work]"},
        {"a refined protocol", "@protocol P - (void)p; @end @protocol Q <P> @end", "id<Q> q; [q p];", "-[P p]"},
        {"several", "@protocol P - (void)p; @end @protocol Q - (void)q; @end", "id<P, Q> x; [x p]; [x q];",
         "-[P p]; -[Q q]"},
        {"the class comes before its protocol", "@protocol P - (void)work; - (void)p; @end",
         "B<P> *b; [b work]; [b p];", "-[B work]; -[P p]"},
        {"an adopted protocol", "@protocol P - (void)p; @end @interface A () <P> @end", "[self p];", "-[P p]"},
        {"Class<P>", "@protocol P + (void)p; - (void)p; @end", "Class<P> c; [c p];", "+[P p]"},
    };
    expect_callees(cases, COUNT_OF(cases));
}

Test(objc_calls, see_through_generics_and_subscripts)
{
    static const CallCase cases[] = {
        {"an array's element", "", "NSArray<B *> *all; [all[0] work]; [all.firstObject work];", "-[B work]; -[B work]"},
        {"a dictionary's value", "", "NSMutableDictionary<A *, B *> *map; [map[self] work];", "-[B work]"},
        {"nested arguments", "", "NSArray<NSArray<B *> *> *rows; [rows[0][1] work];", "-[B work]"},
        {"the project's generic class", "@interface Box<E> : NSObject - (E)get; @end",
         "Box<B *> *box; [[box get] work];", "-[Box get]; -[B work]"},
        {"a bound", "@interface Box<E : A *> : NSObject - (E)get; @end", "Box *box; [[box get] work];",
         "-[Box get]; -[A work]"},
        {"written subscripts",
         "@interface T () - (A *)objectAtIndexedSubscript:(int)i; - (B *)objectForKeyedSubscript:(id)key;"
         "- (void)setObject:(id)x forKeyedSubscript:(id)key; @end",
         "[self[0] work]; [self[@\"\"] work]; self[@\"\"] = nil;",
         "-[T objectAtIndexedSubscript:]; -[A work]; -[T objectForKeyedSubscript:]; -[B work]; "
         "-[T setObject:forKeyedSubscript:]"},
    };
    expect_callees(cases, COUNT_OF(cases));
}

Test(objc_calls, run_written_accessors_by_dot_syntax)
{
    static const char sized[] = "@interface C : NSObject @property int size, plain; @property (getter=isOn) int on;"
                                "@property (class, readonly) C *shared; @end @implementation C\n"
                                "- (int)size { return 0; } - (void)setSize:(int)size {} - (int)isOn { return 0; }"
                                "+ (C *)shared { return nil; } - (int)count { return 0; } @end";
    static const CallCase cases[] = {
        {"a read", sized, "C *c; int n = c.size;", "-[C size]"},
        {"a write", sized, "C *c; c.size = 1;", "-[C setSize:]"},
        {"an update", sized, "C *c; c.size += 1;", "-[C size]; -[C setSize:]"},
        {"a renamed getter", sized, "C *c; int n = c.on;", "-[C isOn]"},
        {"a class property", sized, "C.shared.size = 1;", "+[C shared]; -[C setSize:]"},
        {"a method without a property", sized, "C *c; int n = c.count;", "-[C count]"},
        {"synthesized accessors are no calls", sized, "C *c; c.plain = c.plain;", ""},
    };
    expect_callees(cases, COUNT_OF(cases));
}

Test(objc_calls, call_c_functions)
{
    static const CallCase cases[] = {
        {"a function and its result", "B *find(void);", "[find() work];", "find; -[B work]"},
        {"a local hides a function", "void f(void);", "void (^f)(void); f();", ""},
        {"a function as a value", "void f(void);", "void (*pointer)(void) = f;", "f"},
    };
    expect_callees(cases, COUNT_OF(cases));
}

Test(objc_calls, keep_static_functions_to_their_file)
{
    g_autoptr(Project) project =
        PROJECT({"a.m", "void one(void); static void helper(void) { one(); } void a(void) { helper(); }"},
                {"b.m", "void two(void); static void helper(void) { two(); } void b(void) { helper(); }"});
    size_t count = 0;

    FOR_EACH (call, &project->graph->calls) {
        if (names_equal(project->names, call->to->name, "helper")) {
            cr_expect_eq(call->to->unit, call->from->unit);
            count++;
        }
    }
    cr_expect_eq(count, 2);
}

Test(objc_calls, take_self_for_a_parameter_outside_methods)
{
    g_autoptr(Project) project = PROJECT({"f.m", "void f(B *self) { [self work]; }"}, {"A.h", shared_header});

    cr_expect_str_eq(project_callees(project, "f"), "-[B work]");
}

Test(objc_calls, refer_by_selectors)
{
    static const char other[] = "@interface C : NSObject - (void)ignite; - (void)at:(id)target do:(SEL)action; @end";
    static const CallCase cases[] = {
        {"to the receiver", "", "A *a; [a performSelector:@selector(work)];",
         "-[NSObject performSelector:]; -[A work]"},
        {"to the target before it", other, "C *c; [c at:self do:@selector(work)];", "-[C at:do:]; -[B work]"},
        {"to an open target", other, "C *c; id x; [c at:x do:@selector(ignite)];", "-[C at:do:]; -[C ignite]?"},
        {"without a target, to the own class", "", "SEL action = @selector(own);", "-[T own]?"},
        {"without a target, to no other class", other, "if (_cmd == @selector(ignite)) return;", "ignite??"},
    };
    expect_callees(cases, COUNT_OF(cases));
}

#define CLASS_THAT_IGNITES(name) \
    "@interface " #name " : NSObject @end @implementation " #name " - (void)ignite {} @end\n"

Test(objc_calls, guess_only_among_few)
{
    static const CallCase cases[] = {
        {"one class", CLASS_THAT_IGNITES(C), "id x; [x ignite];", "-[C ignite]?"},
        {"two", CLASS_THAT_IGNITES(C) CLASS_THAT_IGNITES(D), "id x; [x ignite];", "-[C ignite]?; -[D ignite]?"},
        {"too many", CLASS_THAT_IGNITES(C) CLASS_THAT_IGNITES(D) CLASS_THAT_IGNITES(E) CLASS_THAT_IGNITES(F),
         "id x; [x ignite];", "ignite??"},
        {"a library has it too", "@interface C : NSObject - (int)count; @end", "id x; [x count];", "count??"},
        {"an unknown library's class gets a node of its own", CLASS_THAT_IGNITES(C), "Rocket *r; [r ignite];",
         "-[Rocket ignite]"},
        {"and so does an unknown superclass", "@interface C : Rocket @end", "C *c; [c ignite];", "-[Rocket ignite]"},
    };
    expect_callees(cases, COUNT_OF(cases));
}

Test(objc_calls, list_overrides)
{
    g_autoptr(Project) project =
        PROJECT({"A.h", "@protocol P - (void)p; @end @interface A <P> - (void)p; - (void)a; @end "
                        "@interface B : A - (void)a; + (void)p; @end"});

    cr_expect_str_eq(project_overrides(project), "-[A p] -> -[P p]; -[B a] -> -[A a]");
}

Test(objc_calls, heed_the_qualifiers_of_cxx)
{
    g_autoptr(Project) project = PROJECT({"a.mm", "struct A { static void f() {} }; namespace n { void f() {} }\n"
                                                  "struct B { void f() {} void t() { n::A::f(); n::f(); f(); } };"});
    cr_expect_str_eq(project_callees(project, "-[B t]"), "+[A f]; f; -[B f]");
}

Test(objc_calls, take_no_field_of_a_rectangle_for_a_categorys_property)
{
    g_autoptr(Project) project =
        PROJECT({"A.m", "#import <UIKit/UIKit.h>\n"
                        "@interface UIView (Frame)\n@property CGFloat width;\n@end\n"
                        "@implementation UIView (Frame)\n- (CGFloat)width { return 0; }\n@end\n"
                        "CGFloat f(CGSize s, UIView *v) { return s.width + v.frame.size.width; }"});

    cr_expect_str_eq(project_callees(project, "f"), "");
}

Test(objc_calls, read_cxx_in_a_file_that_includes_its_library)
{
    g_autoptr(Project) project =
        PROJECT({"A.m", "#include <string>\nnamespace a { void b() {} }\nvoid f() { a::b(); }"});

    cr_expect_str_eq(project_callees(project, "f"), "b");
    cr_expect_str_eq(project_warnings(project), "");
}
