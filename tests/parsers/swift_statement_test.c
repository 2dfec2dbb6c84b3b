#include "tests/support/parsing.h"

#include <criterion/criterion.h>

static void expect_statements(const TreeCase *cases, size_t count)
{
    expect_trees(LANGUAGE_SWIFT, "func f() {\n", "\n}", NODE_BLOCK, cases, count);
}

Test(swift_statement, reads_each_kind)
{
    static const TreeCase cases[] = {
        {"variables", "let a = b, c: D\nvar (e, _) = f",
         "(variable a [final] b) (variable c [final] :D) (binding (bind-tuple (bind e) (bind)) f)"},
        {"a chain of ifs", "if a { b } else if c, d {} else { e }",
         "(if (conditions a) (block b) (if (conditions c d) (block) (block e)))"},
        {"optional bindings", "if let a, var b: B = c, let self {}",
         "(if (conditions (binding (bind-some (bind a)) a) (binding (bind-some (bind b)) :B c) (binding (bind-some "
         "(bind self)) (self))) (block))"},
        {"availability", "if #available(iOS 15, *), #unavailable(macOS 12) {}",
         "(if (conditions (opaque) (opaque)) (block))"},
        {"guard", "guard case .a(let b) = c else { throw d }",
         "(guard (conditions (binding (bind-case a (bind b)) c)) (block (throw d)))"},
        {"loops", "x: while a { repeat { continue x } while b }", "(loop (conditions a) (block (loop (block) b)))"},
        {"for", "for a: A in b where c { break }", "(for-each (variable a :A) b (conditions c) (block))"},
        {"for with patterns", "for (a, _) in b {}\nfor case let c? in d {}",
         "(for-each (bind-tuple (bind a) (bind)) b (block)) (for-each (bind-some (bind c)) d (block))"},
        {"for with effects", "for try await unsafe a in b {}", "(for-each (variable a) b (block))"},
        {"do", "do throws(E) { a } catch E.b, is F where c {} catch {}",
         "(block (block a) (catch (bind-case b :E) (bind-type :F) (conditions c) (block)) (catch (variable error "
         ":Error) (block)))"},
        {"defer", "defer { a() }", "(block (call a))"},
        {"yield and discard", "yield &a\ndiscard self", "(unary & a) (self)"},
        {"local declarations", "func a() {}\nstruct B {}\ntypealias C = B",
         "(method a (block)) (type/2 B) (alias C :B)"},
        {"async let", "async let a = b()", "(variable a [final async] (call b))"},
        {"modifiers as names", "open(a)\nlazy = b\nactor.c()", "(call open a) (assign = lazy b) (call/1 c actor)"},
    };
    expect_statements(cases, COUNT_OF(cases));
}

Test(swift_statement, knows_where_a_statement_ends)
{
    static const TreeCase cases[] = {
        {"a value on the line after `return`", "return\n  a()", "(return (call a))"},
        {"a declaration after `return`", "return\nfunc a() {}", "(return) (method a (block))"},
        {"an operator that starts a line", "a\n  + b", "(binary + a b)"},
        {"a prefix operator that starts a line", "a\n-b", "a (unary - b)"},
        {"braces after a condition", "if a.b { c }", "(if (conditions (member b a)) (block c))"},
        {"a closure that the condition goes on from", "if a.b { c }.d {}",
         "(if (conditions (member d (call/1 b a (trailing (lambda c))))) (block))"},
        {"a closure in parentheses", "while a({ b }) {}", "(loop (conditions (call a (lambda b))) (block))"},
        {"a closure in a guard", "guard a { b } else {}",
         "(guard (conditions (call a (trailing (lambda b)))) (block))"},
    };
    expect_statements(cases, COUNT_OF(cases));
}

Test(swift_statement, reads_switches)
{
    static const TreeCase cases[] = {
        {"arms", "switch a { case 1, 2: b; fallthrough\n@unknown default: c }",
         "(switch a (arm (equals (literal)) (equals (literal)) b) (arm c))"},
        {"payloads", "switch a { case let .b(c, d: _), A.e(var c) where f: g }",
         "(switch a (arm (bind-case b (bind c) (labeled d (bind))) (bind-case e :A (bind c)) (conditions f) g))"},
        {"a case named `self`", "switch a { case .`self`(let b), .self(let b): c }",
         "(switch a (arm (bind-case self (bind b)) (bind-case self (bind b)) c))"},
        {"tuples and optionals", "switch a { case (let b?, .c?, nil): d }",
         "(switch a (arm (bind-tuple (bind-some (bind b)) (bind-some (bind-case c)) (equals (literal/8))) d))"},
        {"types", "switch a { case is B, let c as C: d }", "(switch a (arm (bind-type :B) (bind-type (bind c) :C) d))"},
        {"values", "switch a { case b.c, 0..<d: e }",
         "(switch a (arm (equals (member c b)) (equals (binary ..< (literal) d)) e))"},
        {"a conditional arm", "switch a {\n#if X\ncase .b: c\n#endif\ndefault: d }",
         "(switch a (arm (bind-case b) c) (arm d))"},
    };
    expect_statements(cases, COUNT_OF(cases));
}

Test(swift_statement, recovers)
{
    static const TreeCase cases[] = {
        {"a bad statement costs its line", "a()\nlet = b\nc()",
         "(call a) (call c) ! 3:5: expected a name, found `=`; skipped 1 line"},
        {"two statements on a line", "a() b()\nc()",
         "(call a) (call c) ! 2:5: expected the end of the line, found `b`; skipped 1 line"},
        {"the lines that continue a bad one", "a b\n  .c()\nd()",
         "a (call d) ! 2:3: expected the end of the line, found `b`; skipped 2 lines"},
        {"a bad condition keeps its body", "if a == { b() }\nc()",
         "(if (conditions (binary == a (lambda (call b)))) (block)) (call c) ! 3:1: expected `{`, found `c`; skipped 1 "
         "line"},
        {"a guard without else", "guard a\nb()",
         "(guard (conditions a) (block)) (call b) ! 3:1: expected `else`, found `b`; skipped 1 line"},
        {"a loop without `in`", "for a b { c() }\nd()",
         "(for-each (variable a) b (block (call c))) (call d) ! 2:7: expected `in`, found `b`; skipped 1 line"},
        {"an open parenthesis", "a(b\nlet c = d()",
         "(call a b) (variable c [final] (call d)) ! 2:2: this `(` has no matching `)`"},
        {"a stray closer", "a())\nb()", "(call a) (call b) ! 2:4: this `)` has no matching `(`"},
        {"a bad arm", "switch a { case: b()\ncase .c: d() }",
         "(switch a (arm (equals (missing))) (arm (bind-case c) (call d))) ! 2:16: expected an expression, found `:`; "
         "skipped 1 line"},
        {"a statement before any arm", "switch a { b()\ncase .c: d() }",
         "(switch a (arm) (arm (bind-case c) (call d))) ! 2:12: expected `case`, found `b`; skipped 1 line"},
        {"an open string", "a(\"b)\nc()",
         "(call a (literal/5)) (call c) ! 2:3: this string is not closed on its line ! 2:2: this `(` has no matching "
         "`)`"},
    };
    expect_statements(cases, COUNT_OF(cases));
}
