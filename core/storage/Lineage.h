#pragma once

#include <QStringList>
#include <QUuid>

namespace recre {

/// The history of a game in progress, which tells without a clock whether one stored state follows another, even after
/// an undo. Its text has a word `KEY:SAVES` for each session that has played the game, the latest last.
class Lineage {
public:
    /// An empty lineage, as in a cartable of release 1.1, neither follows nor is followed.
    Lineage() = default;
    explicit Lineage(const QString& text) : m_words(text.split(' ', Qt::SkipEmptyParts)) {}

    static bool isValid(const QString& text);

    QString text() const { return m_words.join(' '); }
    bool isEmpty() const { return m_words.isEmpty(); }
    /// The lineage after one more save under SaveHandle::key.
    Lineage next(const QUuid& key) const;
    /// Whether this state is `other`, or was reached from it.
    bool follows(const Lineage& other) const;

private:
    QStringList m_words;
};

} // namespace recre
