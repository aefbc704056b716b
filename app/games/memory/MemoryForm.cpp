#include "app/games/memory/MemoryForm.h"

#include "app/games/memory/decks/DeckSetup.h"
#include "app/kit/theme/Unit.h"
#include "core/games/memory/Memory.h"
#include "core/games/memory/decks/DeckLibrary.h"

namespace recre::memory {

MemoryForm::MemoryForm(const Setup& current, Services& services)
    : m_services(services), m_deck(addChoice<Deck>(tr("Cartes")))
{
    const Options options = Options::fromJson(current.options);
    listDecks(options.deck);
    setEms(m_deck, &QWidget::setMaximumWidth, 38);
    m_size = addSize(options.size, Options::minSide, Options::maxSide);
    m_hideAfter = addChoice<std::chrono::seconds>(tr("Une paire ratée"));
    m_hideAfter->add(tr("reste visible jusqu’au clic suivant"), {});
    for (const int seconds : {1, 2, 3, 5})
        m_hideAfter->add(tr("se cache après %n secondes", nullptr, seconds), std::chrono::seconds(seconds));
    m_hideAfter->setValue(options.hideAfter);
    addTable(current.players);

    m_wantedSize = options.size;
    for (const QSpinBox* side : {m_size.width, m_size.height})
        connect(side, &QSpinBox::valueChanged, this, [this] { m_wantedSize = m_size.value(); });
    connect(m_deck, &QComboBox::currentIndexChanged, this, &MemoryForm::fitTable);
}

Setup MemoryForm::setup() const
{
    return game().setupFor({m_size.value(), m_deck->value(), m_hideAfter->value()}, players());
}

void MemoryForm::listDecks(const Deck& chosen)
{
    const std::vector<DeckLibrary::Entry> own = DeckLibrary(decksFolder(m_services)).decks();
    std::vector<Deck> decks;
    decks.reserve(Deck::builtIn.size() + own.size() + 1);
    for (const Deck::Kind kind : Deck::builtIn)
        decks.push_back({.kind = kind});
    for (const DeckLibrary::Entry& entry : own)
        decks.push_back(entry.deck);
    // It may have come with a saved game.
    if (std::ranges::count(decks, chosen) == 0)
        decks.push_back(chosen);

    m_deck->removeAll();
    for (const Deck& deck : decks)
        m_deck->add(tr("%1 (%n paires)", nullptr, deck.pairCount()).arg(deck.name()), deck);
    m_deck->setValue(chosen);
}

void MemoryForm::fitTable()
{
    const GridSize size = shrunkFor(m_deck->value(), m_wantedSize);
    const QSignalBlocker quietWidth(m_size.width);
    const QSignalBlocker quietHeight(m_size.height);
    m_size.width->setValue(size.width);
    m_size.height->setValue(size.height);
}

} // namespace recre::memory
