#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <vector>

namespace recre::sheets {

/// What people put between two columns.
struct Separator {
    Q_DECLARE_TR_FUNCTIONS(Separator)

public:
    QString text;
    QString name;
    /// It also matches the other ways of typing it, such as a longer dash.
    QString pattern;
    /// How surely it parts columns, rather than belongs to a word.
    int weight = 0;

    static std::vector<Separator> usual();
    /// A usual one, or else exactly that text. An empty one parts nothing.
    static Separator of(const QString& text);
    /// The likeliest, or an empty text for one column. A doubt is added to `notes`.
    static QString guess(QString text, QStringList& notes);
};

} // namespace recre::sheets
