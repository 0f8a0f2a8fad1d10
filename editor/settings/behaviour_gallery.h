#pragma once

#include "core/settings/settings.h"
#include "core/text/yaml_edit.h"
#include "editor/dialogs/form_dialog.h"

class QLineEdit;
class QListWidget;

namespace tw {

/// Asks what a tile does, and for a new one, its character. Nothing is chosen for the user.
class BehaviourGallery final : public FormDialog
{
    Q_OBJECT

public:
    /// With no `tile`, it suggests a character that `tiles` does not have.
    BehaviourGallery(const SettingsSchema &schema, TileTable tiles, Alphabet alphabet, std::optional<Tile> tile,
                     QWidget *parent);

    Tile tile() const;

    /// The key, "is" or "like", and its value.
    std::pair<QString, YamlValue> choice() const;
    const Behaviour &behaviour() const { return *chosen().behaviour; }

    /// That of a ramp, if one is chosen.
    std::optional<Shape> presetShape() const;
    /// Its value of "sprite", if it needs one.
    std::optional<YamlValue> sprite() const;

    /// What to add to the project's tiles: the chosen one and, with a ramp, its mirror image.
    QList<std::pair<Tile, YamlValue>> entries() const;

private:
    const TileType &chosen() const;
    std::optional<TileType> missingMirrorImage() const;
    std::optional<Tile> freeCharacterFor(const TileType &type, Tile taken = 0) const;
    void listChoices();
    void suggestCharacter();
    void check();

    TileTable m_tiles;
    Alphabet m_alphabet;
    QList<TileType> m_choices;
    QListWidget *m_list;
    QLineEdit *m_character;
};

} // namespace tw
