#include "tests/support/parsing.h"

#include <criterion/criterion.h>

static void expect_body(const TreeCase *cases, size_t count)
{
    expect_trees(LANGUAGE_OBJC, "void f(void) {\n", "\n}", NODE_BLOCK, cases, count);
}

static void expect_cxx_body(const TreeCase *cases, size_t count)
{
    expect_trees(LANGUAGE_OBJC, "namespace n { void f() {\n", "\n} }", NODE_BLOCK, cases, count);
}

Test(objc_expression, reads_messages)
{
    static const TreeCase cases[] = {
        {"no arguments", "[[A alloc] init];", "(call/3 init (call/3 alloc A))"},
        {"keywords may be reserved words", "[a for:b in:c];", "(call/3 for:in: a b c)"},
        {"a piece without a word", "[a x:1 :2];", "(call/3 x:: a (literal) (literal))"},
        {"a variadic tail", "[a x:b, c, nil];", "(call/3 x: a b c (literal/8))"},
        {"a choice in an argument", "[a x:b ? c : d y:e];", "(call/3 x:y: a (conditional b c d) e)"},
        {"a cast in such a choice", "[a x:b ? (T)c : d];", "(call/3 x: a (conditional b (cast :T c) d))"},
        {"a generic class", "[NSArray<B *> array];", "(call/3 array NSArray)"},
        {"a typeof", "[typeof(self) shared];", "(call/3 shared (type-value (typeof (self))))"},
        {"a string as the receiver", "[@\"a\" MD5];", "(call/3 MD5 (literal/6 a))"},
        {"a subscript is no message", "a[[b c]][d];", "(subscript (subscript a (call/3 c b)) d)"},
    };
    expect_body(cases, COUNT_OF(cases));
}

Test(objc_expression, tells_casts_from_parentheses)
{
    static const TreeCase cases[] = {
        {"an operand follows", "x = (T)y;", "(assign = x (cast :T y))"},
        {"a name before a sign", "x = (a) - b;", "(assign = x (binary - a b))"},
        {"a primitive before a sign", "x = (int)-b;", "(assign = x (cast :int (unary - b)))"},
        {"a variable named id", "x = (id) < 0 ? (id) : (id)-1;",
         "(assign = x (conditional (binary < id (literal)) id (cast :id (unary - (literal)))))"},
        {"a product", "x = (a * b);", "(assign = x (binary * a b))"},
        {"a call", "x = (a(b));", "(assign = x (call a b))"},
        {"a message follows", "x = (T)[a b];", "(assign = x (cast :T (call/3 b a)))"},
        {"an index follows", "x = (a)[0];", "(assign = x (subscript a (literal)))"},
        {"a selector follows", "[(a) b];", "(call/3 b a)"},
        {"a keyword follows", "[a x:(b) y:(T)c];", "(call/3 x:y: a b (cast :T c))"},
        {"a cast receiver", "[(A *)(b) c];", "(call/3 c (cast (pointer :A) b))"},
        {"a bridge", "x = (__bridge id<P>)y;", "(assign = x (cast (named id :P) y))"},
        {"a compound literal", "x = (CGPoint){.x = f(), 2};",
         "(assign = x (cast :CGPoint (array (call f) (literal))))"},
        {"a call through parentheses", "(done)(1);", "(apply done (literal))"},
    };
    expect_body(cases, COUNT_OF(cases));
}

Test(objc_expression, reads_operators_and_literals)
{
    static const TreeCase cases[] = {
        {"precedence", "a = b + c * d, e;", "(binary , (assign = a (binary + b (binary * c d))) e)"},
        {"signs made of `>`", "a >>= b >> c >= d;", "(assign >>= a (binary >= (binary >> b c) d))"},
        {"no middle operand", "a ?: b;", "(conditional a b)"},
        {"members and their calls", "a.b->c(1)++;", "(unary/1 ++ (apply (member/1 c (member b a)) (literal)))"},
        {"sizeof runs nothing", "sizeof(f());", "(literal/1)"},
        {"collections and boxes", "@{@\"k\": @[@1, @YES, @(f()),]};",
         "(dictionary (literal/6 k) (array (unary @ (literal)) (unary @ (literal/7)) (unary @ (call f))))"},
        {"a selector", "@selector(a:b::);", "(selector a:b::)"},
        {"strings with macros between them", "f(@\"a\" B @\"c\", PREFIX \"d\" PRId64);",
         "(call f (literal/6) (literal/5))"},
        {"a wide string", "f(L\"a\");", "(call f (literal/5 a))"},
        {"a block with a result", "^NSString *(id a) { return a; };",
         "(lambda/1 (parameter a :id) (pointer :NSString) (block (return a)))"},
        {"a statement as a value", "x = ({ f(); });", "(assign = x (opaque (block (call f))))"},
    };
    expect_body(cases, COUNT_OF(cases));
}

Test(objc_expression, survives_unknown_macros)
{
    static const TreeCase cases[] = {
        {"a type as an argument", "TAKE(list, NSString *);", "(call TAKE list (type-value (pointer :NSString)))"},
        {"statements as an argument", "ON_MAIN([a b]; c.d = f(););",
         "(call ON_MAIN (call/3 b a) (opaque (member d c) (call f)))"},
        {"a block as an argument", "dispatch_safely({ [a b]; });",
         "(call dispatch_safely (opaque (block (call/3 b a))))"},
        {"no semicolon", "LOCK(a)\n[b c];", "(call LOCK a) (call/3 c b)"},
        {"a word alone", "BEGIN_TIMING\nint a = f();", "(variable a :int (call f))"},
        {"the head of a loop", "each_item(a) { [a b]; }", "(call each_item a) (block (call/3 b a))"},
        {"after a string", "f(\"\" __FILE__, @\"a\" @NAME, [a b:@\"c\" D:e]);",
         "(call f (literal/5) (literal/6) (call/3 b:D: a (literal/6 c) e))"},
        {"before a string", "f(@NAME \"a\", A_B C_D);", "(call f (literal/6) (literal/5))"},
        {"after an @", "@keypath(a.b); @onExit { [a b]; };", "(opaque) (block (call/3 b a))"},
    };
    expect_body(cases, COUNT_OF(cases));
}

Test(objc_expression, finds_calls_in_cxx)
{
    static const TreeCase cases[] = {
        {"a qualified call", "std::sort<int>([a b], ::f());", "(call sort (label std) (call/3 b a) (call f))"},
        {"a constructed local", "std::lock_guard<std::mutex> hold([a b]);",
         "(variable hold (named lock_guard :mutex) (opaque (call/3 b a)))"},
        {"a comparison", "x = a < b && c > (d);", "(assign = x (binary && (binary < a b) (binary > c d)))"},
        {"a lambda", "auto g = [&, x = f()](int a) -> int { return h(); };",
         "(variable g (opaque (call f) (lambda/1 (parameter a :int) (block (return (call h))))))"},
        {"a coroutine", "co_await f();", "(opaque (call f))"},
        {"new and delete", "delete new Foo([a b]);", "(opaque (opaque (call Foo (call/3 b a))))"},
        {"a named cast", "[static_cast<A *>(p) b];", "(call/3 b (cast (pointer :A) p))"},
        {"a declaration as a condition", "if (auto p = [a b]) g();",
         "(if (opaque (variable p (call/3 b a))) (call g))"},
        {"try and throw", "try { throw E(f()); } catch (const E &e) { g(); }",
         "(block (block (opaque (call E (call f)))) (catch (variable e :E) (block (call g))))"},
        {"what the grammar lacks", "auto [a, b] = [c d];", "(opaque (call/3 d c))"},
        {"a raw string", "f(R\"x([a b] \")x\");", "(call f (literal/5))"},
    };
    expect_cxx_body(cases, COUNT_OF(cases));
}
