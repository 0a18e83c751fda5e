import { elementOf } from '@chasekit/core';
import { type Car, SIZES, type Size } from '../schema';

export const canCollide = (car: Car, other: Car): boolean => elementOf(car) === elementOf(other);

/** The steps by which one size is heavier than another, or below 0 lighter. */
export const sizeEdge = (size: Size, other: Size): number => SIZES.indexOf(size) - SIZES.indexOf(other);

export const massEdge = (car: Car, other: Car): number => sizeEdge(car.stats.size, other.stats.size);
