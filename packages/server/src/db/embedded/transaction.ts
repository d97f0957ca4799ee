import type { Transaction } from '@electric-sql/pglite';
import type { OwnerTransaction } from '../driver.ts';

export function asOwnerTransaction(transaction: Pick<Transaction, 'query' | 'exec'>): OwnerTransaction {
  return {
    async query<Row>(text: string, parameters: readonly unknown[] = []): Promise<Row[]> {
      return (await transaction.query<Row>(text, [...parameters])).rows;
    },
    async script(text: string): Promise<void> {
      await transaction.exec(text);
    },
  };
}
