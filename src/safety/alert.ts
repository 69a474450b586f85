export type AlertKind =
  | "hidden_characters"
  | "override_instructions"
  | "new_role"
  | "fake_system_tag"
  | "conceal_from_user"
  | "send_data_out";

export interface Alert {
  kind: AlertKind;
  /** 1-based, in the text that was cleaned. */
  line: number;
}

export interface DocumentAlert extends Alert {
  page: number;
}
