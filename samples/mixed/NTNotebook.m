#import "NTNotebook.h"
#import "Notes-Swift.h"

@implementation NTNotebook {
    NSString *_title;
    NSMutableArray<NSString *> *_notes;
}

- (instancetype)initWithTitle:(NSString *)title {
    if ((self = [super init])) {
        _title = [title copy];
        _notes = [NSMutableArray array];
    }
    return self;
}

- (void)addNote:(NSString *)note {
    NSString *tidy = [NTTextTools tidyText:note];
    [_notes addObject:tidy];
    [self.delegate notebook:self didAddNote:tidy];
}

- (NSArray<NSString *> *)notesMatchingText:(NSString *)text {
    return [_notes filteredArrayUsingPredicate:[NSPredicate predicateWithFormat:@"SELF CONTAINS[c] %@", text]];
}

- (NSString *)textWithSeparator:(NSString *)separator {
    return [[@[ _title ] arrayByAddingObjectsFromArray:_notes] componentsJoinedByString:separator];
}

@end
