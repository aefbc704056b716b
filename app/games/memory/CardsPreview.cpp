#include "app/games/memory/CardsPreview.h"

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
    addOption(tr("Paquet"), decks);
    offer(decks, CardSheets::Backs::Patterned, [=](CardSheets::Backs backs, CardSheets::Size size) {
        return CardSheets(decks->value(), Photos(decksFolder), backs, size);
    });
}

CardsPreview::CardsPreview(const AskedDeck& subject, const std::vector<PairSelection>& selections,
                           const QString& decksFolder, QWidget* parent)
    : PrintPreview(tr("Cartes à revoir"), parent)
{
    auto* whose = new Choice<std::vector<int>>;
    for (const auto& [name, pairs] : selections)
        whose->add(name, pairs);
    addOption(tr("Pour qui ?"), whose);

    std::vector<FacePair> questions = subject.deck.questions();
    if (subject.way == quiz::Way::Backward)
        std::ranges::for_each(questions, std::ranges::reverse);
    const QString title = tr("%1, à revoir").arg(subject.deck.name());
    offer(whose, CardSheets::Backs::Answers, [=](CardSheets::Backs backs, CardSheets::Size size) {
        const std::vector<int> chosen = whose->value();
        std::vector<FacePair> pairs(chosen.size());
        std::ranges::transform(chosen, pairs.begin(), [&questions](int pair) { return questions.at(pair); });
        return CardSheets(title, pairs, Photos(decksFolder), backs, size);
    });
}

void CardsPreview::offer(QComboBox* cards, CardSheets::Backs firstBacks,
                         const std::function<CardSheets(CardSheets::Backs, CardSheets::Size)>& sheets)
{
    using enum CardSheets::Backs;
    auto* backs = (new Choice<CardSheets::Backs>)
                      ->add(tr("Un motif, pour jouer"), Patterned)
                      ->add(tr("La réponse, pour réviser"), Answers)
                      ->add(tr("Rien"), None);
    auto* sizes = (new Choice<CardSheets::Size>)
                      ->add(tr("Grandes, 6 cm"), CardSheets::Size::Large)
                      ->add(tr("Petites, 4,5 cm"), CardSheets::Size::Small);
    backs->setValue(firstBacks);
    addOption(tr("Au dos"), backs);
    addOption(tr("Taille des cartes"), sizes);

    const auto update = [=, this] {
        const CardSheets chosen = sheets(backs->value(), sizes->value());
        present(chosen.printout(), chosen.advice());
    };
    for (QComboBox* field : std::initializer_list<QComboBox*>{cards, backs, sizes})
        connect(field, &QComboBox::currentIndexChanged, this, update);
    update();
    cards->setFocus();
}

} // namespace recre::memory
