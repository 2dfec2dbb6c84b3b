#include "tests/support/parsing.h"

#include <criterion/criterion.h>

static void expect_statements(const TreeCase *cases, size_t count)
{
    expect_trees(LANGUAGE_KOTLIN, "fun f() { ", " }", NODE_BLOCK, cases, count);
}

Test(kotlin_statement, reads_branches)
{
    static const TreeCase cases[] = {
        {"a chain", "if (a) b else if (c) { d } else e", "(if a b (if c (block d) e))"},
        {"a semicolon before else", "if (a) b; else c", "(if a b c)"},
        {"a lambda as a branch", "if (a) { x -> x } else null",
         "(if a (lambda/1 (parameter x) (block x)) (literal/8))"},
        {"when with a subject", "when (val x = a) { is A, !is B -> b\n in c -> { } \n is C if d -> e\n else -> f }",
         "(switch (variable x a) (arm (bind-type :A) (bind-type/1 :B) b) (arm (equals/2 c) (block)) (arm (bind-type "
         ":C) (conditions d) e) (arm f))"},
        {"a condition over two lines", "when (a) {\n b\n  or c -> d\n}", "(switch a (arm (equals (call/1 or b c)) d))"},
        {"when without one", "when { a -> if (b) c\n else -> d }", "(switch (arm (equals a) (if b c)) (arm d))"},
        {"try", "try { a } catch (e: E) { b }\nfinally { c }",
         "(try (block a) (catch (variable e :E) (block b)) (block c))"},
        {"jumps as operands", "a ?: continue@outer ?: throw b",
         "(conditional (conditional a (jump/2 outer)) (jump/1 b))"},
    };
    expect_statements(cases, COUNT_OF(cases));
}

Test(kotlin_statement, reads_loops)
{
    static const TreeCase cases[] = {
        {"for", "outer@ for ((k, v) in m) f(k)", "(for-each (bind-tuple (bind k) (bind v)) m (call f k))"},
        {"an empty body", "while (a);", "(loop a (block))"},
        {"do shares its scope", "do { val a = b } while (a)", "(loop/1 (variable a b) a)"},
    };
    expect_statements(cases, COUNT_OF(cases));
}

Test(kotlin_statement, tells_declarations_from_names)
{
    static const TreeCase cases[] = {
        {"a modifier as a name", "data = value", "(assign = data value)"},
        {"a local class", "data class A(val b: B)",
         "(type A (keyword data) (method/1 <init> (parameter b :B) (block/2)) (variable/2 b :B))"},
        {"a local function", "fun A.g() = 1", "(method g (parameter/16 this :A) (block/1 (literal)))"},
        {"a delegate", "val a by lazy { b }", "(variable/1 a (call lazy (trailing (lambda (block b)))))"},
        {"destructuring", "val (a, b: B) = c", "(binding (bind-tuple (bind a) (bind-type (bind b) :B)) c)"},
        {"no accessor in code", "val a = 1\nget(b)", "(variable a (literal)) (call get b)"},
        {"a call of context", "context(a) { b }", "(call context a (trailing (lambda (block b))))"},
    };
    expect_statements(cases, COUNT_OF(cases));
}

Test(kotlin_statement, recovers_at_the_next_statement)
{
    static const TreeCase cases[] = {
        {"a missing operand", "\na = *\nb()\n",
         "(assign = a (missing)) (call b) ! 2:5: expected an expression, found `*`; skipped 1 line"},
        {"inside a lambda", "\nf { a ) }\nb()\n",
         "(call f (trailing (lambda (block a)))) (call b) ! 2:7: this `)` has no matching `(`"},
        {"a bad arm", "when (a) {\n, -> b\nc -> d\n}",
         "(switch a (arm (equals (missing))) (arm (equals c) d)) ! 2:1: expected an expression, found `,`; skipped 1 "
         "line"},
        {"an open string", "\na(\"b)\nc()\n",
         "(call a (literal/5)) (call c) ! 2:3: this string is not closed on its line ! 2:2: this `(` has no matching "
         "`)`"},
    };
    expect_statements(cases, COUNT_OF(cases));
}
