export const qualityGrades = ['good', 'fair', 'poor'] as const;
export type QualityGrade = (typeof qualityGrades)[number];

/** The lowest scores of these grades. Below them, ITU-T G.109 expects some users to be dissatisfied, and then many. */
export const lowestScore = { good: 4, fair: 3.6 };

export const qualityDays = 90;
export const registrationDays = 30;

export function gradeOf(score: number): QualityGrade {
  return score >= lowestScore.good ? 'good' : score >= lowestScore.fair ? 'fair' : 'poor';
}
