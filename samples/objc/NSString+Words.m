#import "NSString+Words.h"

@implementation NSString (Words)

- (NSArray<NSString *> *)searchWords
{
    NSCharacterSet *gaps = [[NSCharacterSet alphanumericCharacterSet] invertedSet];
    NSArray<NSString *> *parts = [[self lowercaseString] componentsSeparatedByCharactersInSet:gaps];
    return [parts filteredArrayUsingPredicate:[NSPredicate predicateWithFormat:@"length > 0"]];
}

- (NSString *)firstLine
{
    return [[self componentsSeparatedByString:@"\n"] firstObject];
}

@end
