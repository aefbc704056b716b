#include "app/games/snake/editor/Document.h"

#include "app/games/snake/editor/Commands.h"

namespace recre::snake {
namespace {

constexpr int maxSteps = 500;
constexpr std::chrono::milliseconds checkInterval{120};

} // namespace

Document::Document()
{
    m_history.setUndoLimit(maxSteps);
    m_nextCheck.setSingleShot(true);
    m_nextCheck.setInterval(checkInterval);
    connect(&m_nextCheck, &QTimer::timeout, this, &Document::check);
}

void Document::open(EditorState work)
{
    m_stroke.reset();
    m_editableLevel = std::move(work.editableLevel);
    m_fileVersion = work.fileVersion;
    m_history.clear();
    if (work.isModified)
        m_history.resetClean();
    announce();
}

void Document::announce()
{
    settle();
    emit opened();
}

Document::Saved Document::saveTo(const LevelLibrary& library)
{
    endStroke();
    const bool isStale = library.fileStore().isStale(m_fileVersion);
    Level level = m_editableLevel.level();
    Level outline = m_editableLevel.outline();
    if (isStale)
        outline.name = level.name = LevelLibrary::nameOfCopy(LevelLibrary::titleOf(level));
    m_fileVersion = library.save(level, m_fileVersion);
    configure(outline);
    m_history.setClean();
    emit settled();
    return isStale ? Saved::AsCopy : Saved::InPlace;
}

void Document::beginStroke(Tool tool, Cell cell)
{
    endStroke();
    m_stroke.emplace(m_editableLevel, tool, cell);
    preview();
}

void Document::extendStroke(Cell cell)
{
    if (!m_stroke)
        return;
    m_stroke->moveTo(cell);
    preview();
}

void Document::endStroke()
{
    if (m_stroke && m_stroke->result() != m_editableLevel)
        m_history.push(new Draw(m_editableLevel, *m_stroke));
    cancelStroke();
}

void Document::cancelStroke()
{
    if (std::exchange(m_stroke, std::nullopt))
        settle();
}

void Document::configure(const Level& settings)
{
    endStroke();
    if (settings == m_editableLevel.outline())
        return;
    m_history.push(new Configure(m_editableLevel, settings));
    settle();
}

void Document::undo()
{
    endStroke();
    m_history.undo();
    settle();
}

void Document::redo()
{
    endStroke();
    m_history.redo();
    settle();
}

void Document::settle()
{
    emit redrawn();
    check();
    emit settled();
}

void Document::preview()
{
    emit redrawn();
    if (!m_nextCheck.isActive())
        m_nextCheck.start();
}

void Document::check()
{
    m_nextCheck.stop();
    m_problems = findProblems(editableLevel().level(), editableLevel().lonePortals());
    emit checked();
}

} // namespace recre::snake
