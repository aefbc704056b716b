#include "app/games/memory/CardsPreview.h"

#include "app/games/memory/CardSheets.h"
#include "app/kit/widgets/Choice.h"
#include "core/decks/DeckLibrary.h"

namespace recre::memory {

CardsPreview::CardsPreview(const std::optional<Deck>& chosen, const QString& decksFolder, QWidget* parent)
    : PrintPreview(tr("Imprimer des cartes"), parent)
{
    auto* decks = new Choice<Deck>;
    for (const DeckLibrary::Entry& entry : DeckLibrary(decksFolder).decks())
        decks->add(entry.deck.name(), entry.deck);
    const bool hasOwn = decks->count() > 0;
    for (const Deck& deck : Deck::builtIn())
        decks->add(deck.name(), deck);
    // Whoever has made a deck is likelier to print that than the built-in one that they last played.
    if (chosen && (chosen->isPersonal() || !hasOwn)) {
        decks->setValue(*chosen);
        // A deck that came with a saved game may not be in the list.
        if (decks->value() != *chosen)
            decks->add(chosen->name(), *chosen)->setValue(*chosen);
    }

    using enum CardSheets::Backs;
    auto* backs = (new Choice<CardSheets::Backs>)
                      ->add(tr("Un motif, pour jouer"), Patterned)
                      ->add(tr("La réponse, pour réviser"), Answers)
                      ->add(tr("Rien"), None);
    auto* sizes = (new Choice<CardSheets::Size>)
                      ->add(tr("Grandes, 6 cm"), CardSheets::Size::Large)
                      ->add(tr("Petites, 4,5 cm"), CardSheets::Size::Small);
    addOption(tr("Paquet"), decks);
    addOption(tr("Au dos"), backs);
    addOption(tr("Taille des cartes"), sizes);

    const auto update = [=, this] {
        const CardSheets sheets(decks->value(), Photos(decksFolder), backs->value(), sizes->value());
        present(sheets.printout(), sheets.advice());
    };
    for (QComboBox* field : std::initializer_list<QComboBox*>{decks, backs, sizes})
        connect(field, &QComboBox::currentIndexChanged, this, update);
    update();
    decks->setFocus();
}

} // namespace recre::memory
