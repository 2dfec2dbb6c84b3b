#include <stdio.h>

int main(void)
{
    puts("drafter " DRAFTER_VERSION);
    return 0;
}
