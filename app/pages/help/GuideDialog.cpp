#include "app/pages/help/GuideDialog.h"

#include "app/kit/theme/EmSizes.h"
#include "app/kit/theme/Painting.h"
#include "app/kit/widgets/Announcer.h"
#include "app/kit/widgets/Canvas.h"
#include "app/kit/widgets/Label.h"
#include "app/kit/widgets/ScrollArea.h"
#include "app/kit/widgets/Tabs.h"

namespace recre {

GuideDialog::GuideDialog(QWidget* parent)
    : Dialog(tr("Guide des parents et des enseignants"), {}, parent), m_picture((new Canvas({}))->makeElastic()),
      m_text(new Label(TextRole::Body))
{
    QStringList titles;
    for (const Chapter& chapter : chapters())
        titles << chapter.title;
    auto* tabs = new Tabs(titles);
    connect(tabs, &Tabs::currentChanged, this, [this](int index) {
        showChapter(chapters()[index]);
        announce(m_text->text());
    });

    m_text->setAlignment(Qt::AlignTop);
    auto* text = new ScrollArea(m_text);
    text->setAccessibleName(windowTitle());
    text->setFocusPolicy(Qt::StrongFocus);
    auto* columns = new QHBoxLayout;
    setSpacing(columns, 1.5);
    columns->addWidget(m_picture, 3);
    columns->addWidget(text, 2);
    content()->addWidget(tabs);
    content()->addLayout(columns, 1);

    tabs->setCurrent(0);
    tabs->currentButton()->setFocus();
    showChapter(chapters().front());
    resize(QSize(em(66), em(38)).boundedTo(parent->size()));
}

std::vector<GuideDialog::Chapter> GuideDialog::chapters()
{
    return {
        {tr("Ce soir"),
         "welcome",
         {tr("1. Au premier lancement, écrivez les prénoms, puis cliquez sur « Commencer »."),
          tr("2. À l’accueil, cochez ceux qui jouent dans « Qui est là ? »."),
          tr("3. Cliquez sur un jeu. Échap ramène à l’accueil, et la partie vous attend."),
          tr("4. À la fin, cliquez sur « Porter » : c’est votre premier trésor."),
          tr("Pour un petit, cochez « Ne sait pas encore lire » : quand il joue seul, son écran n’a que des images. Pour en sortir, appuyez deux secondes sur le cadenas.")}},
        {tr("En famille"),
         "pong",
         {tr("1. Dans un jeu, le bouton à côté de son nom choisit les joueurs et le plateau. Essayez Pong « À quatre », ou « Quatre en ligne » au Morpion."),
          tr("2. Donnez un « Coup de pouce » au plus jeune. Avec une manette, appuyez sur A pour prendre une place."),
          tr("3. Finissez par un « Tournoi » et ses diplômes. « Notre famille » dit qui a gagné, et un autre « Défi du jour » vous attend demain."),
          tr("Pour tout sauvegarder : « Adultes › Ordinateurs », puis « Préparer un cartable… ».")}},
        {tr("Vos cartes"),
         "pairs",
         {tr("1. Déposez sur la fenêtre un dossier de photos, ou une liste de mots : tableur, Word, Writer, texte, Anki ou Quizlet."),
          tr("2. Vérifiez les paires, puis cliquez sur « Enregistrer »."),
          tr("3. Choisissez ce paquet dans Memory ou dans le Quiz."),
          tr("Dans « Adultes › Paquets », « Imprimer… » en fait un vrai jeu, à découper."),
          tr("Déposez une seule photo, cadrez-la, et elle devient un Taquin.")}},
        {tr("La rentrée"),
         "enrolment",
         {tr("1. Dans « Adultes › Famille », cliquez sur « Liste de la classe… ». Collez les noms, ou ouvrez la liste de l’école."),
          tr("2. Sur chaque poste, dans « Ordinateurs », cliquez sur « Choisir le dossier… » et prenez le même : élèves, paquets et résultats y passent tout seuls."),
          tr("3. Sur chaque poste, dans « Réglages », choisissez un « Code adulte… »."),
          tr("Tout reste sur cet ordinateur, et dans le dossier partagé si vous en choisissez un. Récré ne se connecte à rien.")}},
        {tr("La semaine"),
         "work",
         {tr("1. Dans « Adultes › Travail du jour », choisissez un jeu, un paquet et un objectif, puis « Donner ce travail »."),
          tr("2. Chaque élève touche son animal, et trouve le travail en haut de l’accueil. « J’ai fini » laisse la place au suivant."),
          tr("3. « Suivi » montre ce que chacun sait, d’après le quiz. Dans « Imprimer », choisissez « Les cartes à revoir… »."),
          tr("Un élève arrive ou s’en va ? Ouvrez la nouvelle liste dans « Élèves ».")}},
        {tr("En juin"),
         "class",
         {tr("1. Dans « Suivi », imprimez les diplômes. « Tableur » enregistre les résultats."),
          tr("2. Dans « Élèves », cliquez sur « Fin d’année… », puis sur « Enregistrer et retirer… »."),
          tr("3. Gardez le fichier, un cartable : c’est la sauvegarde de la classe. Les élèves quittent tous les postes ; vos paquets restent."),
          tr("Une erreur ? Dans « Corbeille », « Récupérer » la répare pendant 30 jours.")}}};
}

void GuideDialog::showChapter(const Chapter& chapter)
{
    m_text->setText(chapter.paragraphs.join("\n\n"));
    m_picture->setAccessibleName(chapter.title);
    // Converted to RGB, as an indexed image would be dithered once scaled.
    const QImage picture =
        QImage(":/resources/pictures/" + chapter.picture + ".png").convertToFormat(QImage::Format_RGB32);
    m_picture->setDrawing([picture](QPainter& painter, const QRectF& room) {
        const QRectF frame(room.topLeft(), QSizeF(picture.size()).scaled(room.size(), Qt::KeepAspectRatio));
        // The painter's own scaling skips pixels, which breaks small text.
        const QSizeF pixels = frame.size() * painter.device()->devicePixelRatio();
        painter.drawImage(frame, picture.scaled(pixels.toSize(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        strokeRounded(painter, frame, 0, theme().control, 1);
    });
}

} // namespace recre
