#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <vector>

namespace recre::sheets {

/// A column separator in a text list, and the means to guess it. Used by readTextSheet().
struct Separator {
    Q_DECLARE_TR_FUNCTIONS(Separator)

public:
    /// guess() looks at no more lines than this.
    static constexpr int linesWeighed = 2000;

    QString text;
    QString name;
    /// A regular expression that also matches other ways of typing the separator, such as a longer dash.
    QString pattern;
    /// How likely the separator is to divide columns, rather than belong to a word. With 0, it is never guessed.
    int weight = 0;

    static std::vector<Separator> usual();
    /// The usual() separator with that text, or else one that matches it literally. An empty text never matches.
    static Separator of(const QString& text);
    /// The likeliest separator in `text`; empty for a single column. Any doubt is added to `notes`.
    static QString guess(QString text, QStringList& notes);
};

} // namespace recre::sheets
