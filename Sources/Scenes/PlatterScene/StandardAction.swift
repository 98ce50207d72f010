import PlatterCore

/// The actions that the system's edit menu offers without an app having to add them.
package enum StandardAction: String, Sendable, CaseIterable {
  case cut, copy, paste, delete, select, selectAll, replace, bold, italic, underline
  case lookUp, translate, searchWeb, share
  case makeTextWritingDirectionLeftToRight, makeTextWritingDirectionRightToLeft

  /// Normalises an action's name, so that different spellings of one action compare equal. A UIKit
  /// selector, such as `toggleBoldface:`, gets the same key as the standard action that it stands
  /// for.
  package static func key(of action: String) -> String {
    let withoutColon = action.hasSuffix(":") ? action.dropLast() : action[...]
    let name = Names.folded(withoutColon)
    return selectors[name]?.rawValue ?? name
  }

  /// The UIKit selectors whose names differ from those of their standard actions, in lower case.
  private static let selectors: [String: StandardAction] = [
    "toggleboldface": .bold, "toggleitalics": .italic, "toggleunderline": .underline,
  ]

  package var englishTitle: String { title(locale: "en") }

  /// The built-in title in the locale's language, or in English if `titles` lacks that language.
  package func title(locale: String) -> String {
    let language = Self.language(of: locale)
    let english = Self.titles[0]
    let row = Self.titles.first { $0.key == language } ?? english

    let column = Self.allCases.firstIndex(of: self) ?? 0
    return String(row.value.split(separator: "|")[column])
  }

  /// The key of a locale's row in `titles`. Only Chinese has a row for each script.
  static func language(of locale: String) -> String {
    let parts = subtags(of: locale)
    let language = parts.first ?? "en"
    guard language == "zh", !parts.contains("hans") else { return language }

    // Taiwan, Hong Kong and Macao use the traditional script, `hant`.
    let isTraditional = parts.contains(where: ["hant", "tw", "hk", "mo"].contains)
    return isTraditional ? "zh-hant" : "zh"
  }

  /// For each language, the titles in the order of the cases, with `|` between them. English must
  /// be the first row.
  private static let titles: KeyValuePairs<String, String> = [
    "en": """
    Cut|Copy|Paste|Delete|Select|Select All|Replace…|Bold|Italic|Underline|Look Up|Translate|\
    Search Web|Share…|\
    Left to Right|Right to Left
    """,
    "ar": """
    قص|نسخ|لصق|حذف|تحديد|تحديد الكل|استبدال…|عريض|مائل|تسطير|بحث عام|ترجمة|بحث في الويب|مشاركة…|\
    من اليسار إلى اليمين|من اليمين إلى اليسار
    """,
    "de": """
    Ausschneiden|Kopieren|Einsetzen|Löschen|Auswählen|Alles auswählen|Ersetzen …|Fett|Kursiv|\
    Unterstrichen|Nachschlagen|Übersetzen|Websuche|Teilen …|\
    Von links nach rechts|Von rechts nach links
    """,
    "es": """
    Cortar|Copiar|Pegar|Eliminar|Seleccionar|Seleccionar todo|Reemplazar…|Negrita|Cursiva|\
    Subrayado|Consultar|Traducir|Buscar en internet|Compartir…|\
    De izquierda a derecha|De derecha a izquierda
    """,
    "fr": """
    Couper|Copier|Coller|Supprimer|Sélectionner|Tout sélectionner|Remplacer…|Gras|Italique|\
    Souligné|Définition|Traduire|Rechercher sur le Web|Partager…|\
    De gauche à droite|De droite à gauche
    """,
    "he": """
    גזירה|העתקה|הדבקה|מחיקה|בחירה|בחירת הכל|החלפה…|מודגש|נטוי|קו תחתון|הגדרה|תרגום|\
    חיפוש באינטרנט|שיתוף…|\
    משמאל לימין|מימין לשמאל
    """,
    "it": """
    Taglia|Copia|Incolla|Elimina|Seleziona|Seleziona tutto|Sostituisci…|Grassetto|Corsivo|\
    Sottolineato|Cerca|Traduci|Cerca sul web|Condividi…|\
    Da sinistra a destra|Da destra a sinistra
    """,
    "ja": """
    カット|コピー|ペースト|削除|選択|すべてを選択|置き換える…|ボールド|イタリック|アンダーライン|調べる|翻訳|\
    Webを検索|共有…|\
    左から右|右から左
    """,
    "ko": """
    오려두기|복사하기|붙여넣기|삭제|선택|전체 선택|대치…|볼드체|이탤릭체|밑줄체|찾아보기|번역|웹 검색|공유…|\
    왼쪽에서 오른쪽으로|오른쪽에서 왼쪽으로
    """,
    "nl": """
    Knip|Kopieer|Plak|Verwijder|Selecteer|Selecteer alles|Vervang…|Vet|Cursief|Onderstreept|\
    Zoek op|Vertaal|Zoek op internet|Deel…|\
    Van links naar rechts|Van rechts naar links
    """,
    "pt": """
    Recortar|Copiar|Colar|Apagar|Selecionar|Selecionar Tudo|Substituir…|Negrito|Itálico|\
    Sublinhado|Pesquisar|Traduzir|Buscar na Web|Compartilhar…|\
    Da Esquerda para a Direita|Da Direita para a Esquerda
    """,
    "ru": """
    Вырезать|Скопировать|Вставить|Удалить|Выбрать|Выбрать все|Заменить…|Жирный|Курсив|\
    Подчеркнутый|Найти|Перевести|Искать в интернете|Поделиться…|\
    Слева направо|Справа налево
    """,
    "zh": "剪切|拷贝|粘贴|删除|选择|全选|替换…|粗体|斜体|下划线|查询|翻译|搜索网页|共享…|从左到右|从右到左",
    "zh-hant": "剪下|拷貝|貼上|刪除|選取|全選|取代…|粗體|斜體|底線|查詢|翻譯|搜尋網頁|分享…|由左至右|由右至左",
  ]
}
