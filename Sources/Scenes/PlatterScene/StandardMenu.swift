/// The menus that most Mac apps have in the menu bar, in their order there.
package enum StandardMenu: Int, Sendable, CaseIterable {
  /// The first menu, which bears the app's name.
  case app
  case file, edit, format, view, window, help

  /// The menu with this title, in English or in the locale's language.
  package init?(title: String, locale: String) {
    let match = Self.allCases.first { menu in
      title == menu.title(locale: "en") || title == menu.title(locale: locale)
    }
    guard let match else { return nil }
    self = match
  }

  /// The title in the locale's language, or in English if `titles` lacks that language.
  package func title(locale: String) -> String {
    let language = StandardAction.language(of: locale)
    let english = Self.titles[0]
    let row = Self.titles.first { $0.key == language } ?? english
    return String(row.value.split(separator: "|")[rawValue])
  }

  /// For each language, the titles in the order of the cases, with `|` between them. English must
  /// be the first row.
  private static let titles: KeyValuePairs<String, String> = [
    "en": "App|File|Edit|Format|View|Window|Help",
    "ar": "App|ملف|تحرير|التنسيق|عرض|نافذة|مساعدة",
    "de": "App|Ablage|Bearbeiten|Format|Darstellung|Fenster|Hilfe",
    "es": "App|Archivo|Edición|Formato|Visualización|Ventana|Ayuda",
    "fr": "App|Fichier|Édition|Format|Présentation|Fenêtre|Aide",
    "he": "App|קובץ|עריכה|עיצוב|תצוגה|חלון|עזרה",
    "it": "App|File|Modifica|Formato|Vista|Finestra|Aiuto",
    "ja": "App|ファイル|編集|フォーマット|表示|ウインドウ|ヘルプ",
    "ko": "App|파일|편집|포맷|보기|윈도우|도움말",
    "nl": "App|Archief|Wijzig|Opmaak|Weergave|Venster|Help",
    "pt": "App|Arquivo|Editar|Formatar|Visualizar|Janela|Ajuda",
    "ru": "App|Файл|Правка|Формат|Вид|Окно|Справка",
    "zh": "App|文件|编辑|格式|显示|窗口|帮助",
    "zh-hant": "App|檔案|編輯|格式|顯示方式|視窗|輔助說明",
  ]
}

extension Menu {
  /// Whether this menu, when it is presented in the menu bar, describes the whole bar and not just
  /// one of the bar's menus. That is so when it has no title and all of its items are submenus.
  package var isWholeBar: Bool {
    let hasOnlySubmenus = entries.allSatisfy { entry in
      guard case .item(let item) = entry else { return false }
      return item.children != nil
    }
    return title == nil && !entries.isEmpty && hasOnlySubmenus
  }
}
