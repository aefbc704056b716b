#include "core/games/snake/editing/DraftSlot.h"

#include "core/play/Refusal.h"

#include <map>

namespace recre::snake {

namespace {

Level levelOfDraft(const Work& work)
{
    Level level = work.withSomeSnake();
    level.name = LevelLibrary::decorated(DraftSlot::tr("%1 (brouillon)"), LevelLibrary::titleOf(level));
    return level;
}

/// By the name of their file, without those that cannot be read.
std::map<QString, Work> readDrafts(const Shelf& shelf)
{
    std::map<QString, Work> drafts;
    for (const QString& id : shelf.ids("editor*.draft")) {
        try {
            drafts.emplace(id, Work::decode(shelf.read(id).contents));
        } catch (const Refusal&) {
            // The editor says so when it opens.
        }
    }
    return drafts;
}

} // namespace

DraftSlot DraftSlot::empty(const LevelLibrary& library)
{
    for (int number = 1;; ++number) {
        const QString id = number == 1 ? QString("editor.draft") : QString("editor-%1.draft").arg(number);
        if (auto claim = library.shelf().claim(id); claim && !QFile::exists(library.shelf().pathOf(id)))
            return {library, id, std::move(claim)};
    }
}

std::optional<DraftSlot> DraftSlot::leftover(const LevelLibrary& library)
{
    for (const QString& id : library.shelf().ids("editor*.draft", QDir::Time)) {
        if (auto claim = library.shelf().claim(id); claim && QFile::exists(library.shelf().pathOf(id)))
            return DraftSlot(library, id, std::move(claim));
    }
    return std::nullopt;
}

std::vector<Level> DraftSlot::unsavedLevels(const LevelLibrary& library)
{
    std::vector<Level> levels;
    for (const auto& [id, work] : readDrafts(library.shelf())) {
        if (work.isModified)
            levels.push_back(levelOfDraft(work));
    }
    return levels;
}

void DraftSlot::dropDraftsOf(const LevelLibrary& library, const QString& levelId)
{
    for (const auto& [id, work] : readDrafts(library.shelf())) {
        if (work.ticket.id == levelId)
            QFile::remove(library.shelf().pathOf(id));
    }
}

Work DraftSlot::read() const
{
    const Shelf& shelf = m_library.shelf();
    Work work;
    try {
        work = Work::decode(shelf.read(m_id).contents);
    } catch (const Refusal&) {
        const QString aside = shelf.pathOf(Shelf::newId(".draft"));
        QFile::rename(shelf.pathOf(m_id), aside);
        throw Refusal(
            tr("le brouillon est illisible ; il a été mis de côté dans « %1 »").arg(QDir::toNativeSeparators(aside)));
    }
    // A draft of release 1.0 does not say which state of its level it came from.
    if (const QFileInfo level(shelf.pathOf(work.ticket.id));
        work.ticket.stamp.isEmpty() && level.isFile() &&
        level.lastModified() <= QFileInfo(shelf.pathOf(m_id)).lastModified())
        work.ticket = shelf.read(work.ticket.id).ticket;
    return work;
}

void DraftSlot::keep(const Work& work) const
{
    try {
        m_library.shelf().write(m_id, work.encode());
    } catch (const Refusal& refusal) {
        throw Refusal(tr("impossible de garder un brouillon : %1").arg(refusal.cause()));
    }
}

void DraftSlot::drop() const
{
    QFile::remove(m_library.shelf().pathOf(m_id));
}

std::optional<QString> DraftSlot::shelve() const
{
    std::optional<QString> name;
    if (const Work work = read(); work.isModified) {
        const Level level = levelOfDraft(work);
        name = level.name;
        m_library.save(level);
    }
    drop();
    return name;
}

} // namespace recre::snake
