#include "tests/support/parsing.h"

#include <criterion/criterion.h>

static void expect_expressions(const TreeCase *cases, size_t count)
{
    expect_trees(LANGUAGE_SWIFT, "func f() {\n", "\n}", NODE_BLOCK, cases, count);
}

Test(swift_expression, folds_operators)
{
    static const TreeCase cases[] = {
        {"precedence", "a + b * c << d", "(binary + a (binary * b (binary << c d)))"},
        {"comparison, then logic", "a < b && c || !d", "(binary || (binary && (binary < a b) c) (unary ! d))"},
        {"`??` groups to the right", "a ?? b ?? c", "(binary ?? a (binary ?? b c))"},
        {"assignment and choice", "a = b ? c : d ? e : f", "(assign = a (conditional b c (conditional d e f)))"},
        {"casts", "a + b as? C ?? d is E", "(binary ?? (cast/1 (binary + a b) :C) (is d (bind-type :E)))"},
        {"a forced cast", "a as! [B] as C", "(cast/2 (cast a (array-of :B)) :C)"},
        {"ranges", "f(a..<b, c..., ...d, ..<e)",
         "(call f (binary ..< a b) (unary/1 ... c) (unary ... d) (unary ..< e))"},
        {"wrapping operators", "a &+ b &* c", "(binary &+ a (binary &* b c))"},
        {"a declared operator binds loosely", "a <> b || c", "(binary <> a (binary || b c))"},
        {"an operator as a value", "f(0, +, by: <)", "(call f (literal) + (labeled by <))"},
        {"a sign that touches only its right is a prefix", "f(a - b, -c, a-b)",
         "(call f (binary - a b) (unary - c) (binary - a b))"},
        {"`try` covers what is to its right", "try? a() + b()", "(try? (binary + (call a) (call b)))"},
        {"`try!` and `await`", "try! await a()", "(unary await (call a))"},
        {"ownership and safety markers", "f(consume a, copy b, unsafe c)", "(call f a b c)"},
        {"markers as names", "consume(a) + copy + unsafe", "(binary + (binary + (call consume a) copy) unsafe)"},
        {"parameter packs", "f(repeat (each a).b())", "(call f (call/1 b a))"},
    };
    expect_expressions(cases, COUNT_OF(cases));
}

Test(swift_expression, reads_suffixes)
{
    static const TreeCase cases[] = {
        {"a chain", "a?.b!.c[d, e: f]?(g)",
         "(apply (chain (subscript (member c (unwrap (member b (chain a)))) d (labeled e f))) g)"},
        {"tuple elements", "a.0.1", "(member 1 (member 0 a))"},
        {"keywords after a dot", "a.default.init(in: b).self",
         "(member self (call/1 init (member default a) (labeled in b)))"},
        {"argument names", "a.b(_:c:)", "(member b a (label _) (label c))"},
        {"trailing closures", "a(b) { c } d: { e }", "(call a b (trailing (lambda c)) (trailing d (lambda e)))"},
        {"a subscript's trailing closure", "a[b] { c }", "(subscript a b (trailing (lambda c)))"},
        {"a line that starts with a dot", "a\n  .b()\n  // c\n  .d", "(member d (call/1 b a))"},
        {"a parenthesis on a new line", "a\n(b)", "a b"},
        {"a conditional member", "a\n#if X\n.b()\n#endif\n.c()", "(call/1 c (call/1 b a))"},
        {"members in both branches", "f(a\n#if X\n.b()\n#else\n.c()\n#endif\n)", "(call f (call/1 c (call/1 b a)))"},
        {"implicit members in branches", "#if X\n.a\n#else\n#if Y\n.b\n#else\n.c\n#endif\n#endif",
         "(member a (inferred)) (member b (inferred)) (member c (inferred))"},
        {"trailing commas", "f(a, b,)[c,]", "(subscript (call f a b) c)"},
    };
    expect_expressions(cases, COUNT_OF(cases));
}

Test(swift_expression, tells_types_from_values)
{
    static const TreeCase cases[] = {
        {"type arguments on the next line", "A\n<B, C>()", "(call A :B :C)"},
        {"type arguments", "A<B, [C]>.d(E<F<G>>())", "(call/1 d (name A :B (array-of :C)) (call E (named F :G)))"},
        {"comparisons", "f(a < b, c > d)", "(call f (binary < a b) (binary > c d))"},
        {"comparisons without spaces", "f(a<b, c>d)", "(call f (binary < a b) (binary > c d))"},
        {"collection types", "f([A](), [A: B](), [A].self)",
         "(call f (apply (type-value (array-of :A))) (apply (type-value (dictionary-of :A :B))) (member self "
         "(type-value (array-of :A))))"},
        {"a function type", "((A) -> B).self", "(member self (type-value (function :A :B)))"},
        {"an existential", "(any A).self", "(member self (type-value :A))"},
        {"an optional type", "A?.self", "(member self (type-value (optional :A)))"},
        {"a value as a type argument", "A<3, -1, B>()", "(call A (wildcard) (wildcard) :B)"},
        {"an inline array", "[3 of A](repeating: b)", "(apply (type-value (array-of :A)) (labeled repeating b))"},
    };
    expect_expressions(cases, COUNT_OF(cases));
}

Test(swift_expression, reads_operands)
{
    static const TreeCase cases[] = {
        {"literals", "f(1, 1.5, true, nil, \"a b\", /c/)",
         "(call f (literal) (literal/3) (literal/7) (literal/8) (literal/5) (literal/9))"},
        {"interpolations", "\"a \\(b, c: d) \\(\"\\(e)\")\"", "(interpolation b (labeled c d) (interpolation e))"},
        {"collections", "f([], [:], [a, b], [a: b], [a ? b : c])",
         "(call f (array) (dictionary) (array a b) (dictionary a b) (array (conditional a b c)))"},
        {"tuples", "f((), (a), (a, b: c))", "(call f (tuple) a (tuple a (labeled b c)))"},
        {"implicit members", "f(.a, .b(c).d, .init())",
         "(call f (member a (inferred)) (member d (call/1 b (inferred) c)) (call/1 init (inferred)))"},
        {"self and super", "self.a(super.b)", "(call/1 a (self) (member b (super)))"},
        {"key paths", "f(\\A.b?.c, \\.[0], \\[A].d, \\.self)",
         "(call f (key-path (member c (chain (member b (key-root :A))))) (key-path (subscript (key-root) (literal))) "
         "(key-path (member d (key-root (array-of :A)))) (key-path (member self (key-root))))"},
        {"selectors", "f(#selector(A.b(_:)), #selector(getter: c))",
         "(call f (selector (member b A (label _))) (selector c))"},
        {"macros", "f(#a<B>(c) { d }, #line)", "(call f (opaque :B c (trailing (lambda d))) (opaque))"},
        {"`if` as a value", "a = if b { c } else { d }", "(assign = a (if (conditions b) (block c) (block d)))"},
        {"`switch` in a condition", "if let a = switch b { case .c: d } { e }",
         "(if (conditions (binding (bind-some (bind a)) (switch b (arm (bind-case c) d)))) (block e))"},
        {"`switch` as a value", "a = switch b { case .c: d }", "(assign = a (switch b (arm (bind-case c) d)))"},
        {"raw identifiers", "`a b`(`class`)", "(call a b class)"},
    };
    expect_expressions(cases, COUNT_OF(cases));
}

Test(swift_expression, reads_closures)
{
    static const TreeCase cases[] = {
        {"numbered parameters", "a { $0 + $2 }", "(call a (trailing (lambda $3 (binary + $0 $2))))"},
        {"an inner closure's numbers are its own", "a { b { $1 } }",
         "(call a (trailing (lambda (call b (trailing (lambda $2 $1))))))"},
        {"names", "a { b, _ in c }", "(call a (trailing (lambda/1 (parameter b) (parameter) c)))"},
        {"a whole signature", "a { @MainActor (b: B, c) async throws(E) -> D in e }",
         "(call a (trailing (lambda/3 (parameter b :B) (parameter c) :D e)))"},
        {"captures", "a { [weak self, unowned(unsafe) b, c = d, weak e = f] in g }",
         "(call a (trailing (lambda (variable c d) (variable e (try? f)) g)))"},
        {"`await` makes it asynchronous", "a { await b }", "(call a (trailing (lambda/2 (unary await b))))"},
        {"several statements", "a { b; c }", "(call a (trailing (lambda (block b c))))"},
        {"a loop is no signature", "a { for b in c {} }",
         "(call a (trailing (lambda (block (for-each (variable b) c (block))))))"},
        {"called at once", "{ a }()", "(apply (lambda a))"},
    };
    expect_expressions(cases, COUNT_OF(cases));
}

Test(swift_expression, recovers)
{
    static const TreeCase cases[] = {
        {"a missing operand", "f(a +, b)\ng()",
         "(call f (binary + a (missing))) (call g) ! 2:6: expected an expression, found `,`; skipped 1 line"},
        {"a missing comma", "f(a b)\ng()", "(call f a) (call g) ! 2:5: expected `)`, found `b`; skipped 1 line"},
        {"half a choice", "a = b ? c\ng()",
         "(assign = a (conditional b c (missing))) (call g) ! 3:1: expected `:`, found `g`; skipped 1 line"},
        {"a missing member", "a.\nlet b = c",
         "a (variable b [final] c) ! 3:1: expected a member's name, found `let`; skipped 1 line"},
        {"a fault inside a closure", "a { b(,) \n c() }.d()",
         "(call/1 d (call a (trailing (lambda (block (call b (missing)) (call c)))))) ! 2:7: expected an expression, "
         "found `,`; skipped 1 line"},
    };
    expect_expressions(cases, COUNT_OF(cases));
}
