#include "tests/support/parsing.h"

#include <criterion/criterion.h>

static void expect_expressions(const TreeCase *cases, size_t count)
{
    expect_trees(LANGUAGE_JAVA, "class A { A() { return ", "; } }", NODE_RETURN, cases, count);
}

Test(java_expression, orders_operators)
{
    static const TreeCase cases[] = {
        {"precedence", "a || b && c == d + e * f",
         "(binary || a (binary && b (binary == c (binary + d (binary * e f)))))"},
        {"to the left", "a - b - c", "(binary - (binary - a b) c)"},
        {"assignments to the right", "a = b >>>= c", "(assign = a (assign >>>= b c))"},
        {"joined signs", "a >> b >= c", "(binary >= (binary >> a b) c)"},
        {"conditionals", "a ? b : c ? d : e", "(conditional a b (conditional c d e))"},
        {"prefix and postfix", "-a++", "(unary - (unary/1 ++ a))"},
        {"comparisons that look like arguments", "f(a < b, c > d)", "(call f (binary < a b) (binary > c d))"},
        {"a pattern", "a instanceof final B<?> b && c",
         "(binary && (is a (bind-type (named B (wildcard)) (bind b))) c)"},
    };
    expect_expressions(cases, COUNT_OF(cases));
}

Test(java_expression, tells_casts_lambdas_and_parentheses_apart)
{
    static const TreeCase cases[] = {
        {"an operand follows", "(Foo) x", "(cast :Foo x)"},
        {"a name before a sign", "(a) - b", "(binary - a b)"},
        {"a primitive before a sign", "(int) -b", "(cast :int (unary - b))"},
        {"a name before instanceof", "(a) instanceof B", "(is a (bind-type :B))"},
        {"an intersection", "(A & B) () -> c", "(cast (composed :A :B) (lambda/1 c))"},
        {"bare parameters", "(a, _) -> b -> c", "(lambda/1 (parameter a) (parameter _) (lambda/1 (parameter b) c))"},
        {"typed parameters", "(var a, int... b) -> {}", "(lambda/1 (parameter a) (parameter/1 b :int) (block))"},
    };
    expect_expressions(cases, COUNT_OF(cases));
}

Test(java_expression, reads_primaries)
{
    static const TreeCase cases[] = {
        {"a chain", "a.b.<T>c(d)[e]", "(subscript (call/1 c (member b a) :T d) e)"},
        {"class literals", "f(A.class, int[].class)",
         "(call f (member class A) (member class (type-value (array-of :int))))"},
        {"qualified this and super", "f(A.this, a.B.super.g())",
         "(call f (self :A) (call/1 g (super (named/1 B :a))))"},
        {"references", "f(a::b, List<T>::new)",
         "(call f (reference b a) (reference <init> (type-value (named List :T))))"},
        {"an anonymous inner class", "a.new B<>(c) {}", "(new/1 a (named/2 B) c (type))"},
        {"an array", "new A[n][]", "(array (array-of (array-of :A)) n)"},
        {"a switch", "switch (a) { default -> b; }", "(switch a (arm (yield b)))"},
    };
    expect_expressions(cases, COUNT_OF(cases));
}

Test(java_expression, keeps_tables_small)
{
    static const TreeCase cases[] = {
        {"runs of numbers", "new int[] {1, -2, (byte) 3, a, 4, 5}", "(array (array-of :int) (literal) a (literal))"},
        {"names stay", "new A[] {\"a\", \"b\"}", "(array (array-of :A) (literal/5 a) (literal/5 b))"},
        {"joined strings", "\"a\" + \"b\" + c + \"d\" + \"e\"", "(binary + (binary + (literal/5) c) (literal/5))"},
    };
    expect_expressions(cases, COUNT_OF(cases));
}
