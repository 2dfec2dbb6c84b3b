#import "Note.h"
#import "NSString+Words.h"

@implementation Note

+ (instancetype)noteWithTitle:(NSString *)title text:(NSString *)text
{
    Note *note = [[self alloc] init];
    note.title = title;
    note.text = text;
    return note;
}

- (NSArray<NSString *> *)words
{
    return [self.text searchWords];
}

- (double)frequencyOf:(NSString *)word
{
    NSArray<NSString *> *words = [self words];
    NSCountedSet *counts = [[NSCountedSet alloc] initWithArray:words];
    return words.count ? (double)[counts countForObject:word] / words.count : 0;
}

- (NSString *)summary
{
    return [NSString stringWithFormat:@"%@: %@", self.title, [self.text firstLine]];
}

@end
