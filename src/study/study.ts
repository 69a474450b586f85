import type { DataFolder } from "../storage/data_folder.ts";
import { Cards } from "./cards/cards.ts";
import { Diary } from "./diary/diary.ts";
import { Doubts } from "./doubts.ts";
import { Progress } from "./progress.ts";

/** Everything that the student records. */
export interface Study {
  doubts: Doubts;
  progress: Progress;
  cards: Cards;
  diary: Diary;
  now(): Date;
}

export function openStudy(data: DataFolder, diary: DataFolder, now: () => Date = () => new Date()): Study {
  return {
    doubts: new Doubts(data, now),
    progress: new Progress(data),
    cards: new Cards(data, now),
    diary: new Diary(diary, now),
    now,
  };
}
